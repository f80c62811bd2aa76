// Draws voxels with WebGL 2. All the figures of a page share one context, because a browser allows only about sixteen.
// Each figure draws on it in turn, and copies the result to a 2D canvas of its own.

import { createProgramInfo, type ProgramInfo, setUniforms } from 'twgl.js';
import { clamp, perAxis } from '../../../view/geometry.ts';
import type { Graphics, GraphicsLack, Raster } from '../../../view/painter.ts';
import { channelsOf } from '../../../view/ramp.ts';
import type { Box, Size } from '../../../view/viewport.ts';
import type { Projection } from './orbit.ts';
import { dot, plus, scaled, sidesOf, type Vector } from './vectors.ts';
import { fragmentShader, vertexShader } from './voxel-shader.ts';
import { apexInBlocks, bricksOf, inBlocks, type Volume, type Voxels } from './voxels.ts';

const changes = new EventTarget();
/** The context is `undefined` until a figure first needs it, and `null` if the browser gives none. */
let context: WebGL2RenderingContext | null | undefined;
/** The renderer is made once for each life of the context. It is `null` if the shaders do not compile. */
let renderer: VoxelRenderer | null | undefined;

function onContextChange(): void {
  renderer = undefined;
  changes.dispatchEvent(new Event('change'));
}

function open(): WebGL2RenderingContext | null {
  // biome-ignore lint/style/noRestrictedGlobals: Only a figure that is on screen asks for the context.
  const canvas = document.createElement('canvas');
  for (const type of ['webglcontextlost', 'webglcontextrestored']) {
    canvas.addEventListener(type, (event) => {
      if (canvas !== context?.canvas) return;
      // The browser restores a lost context only if the default is prevented.
      event.preventDefault();
      onContextChange();
    });
  }
  return canvas.getContext('webgl2', { antialias: false, depth: false });
}

function makeRenderer(gl: WebGL2RenderingContext): VoxelRenderer | null {
  const program = createProgramInfo(gl, [vertexShader, fragmentShader]) as ProgramInfo | null;
  return program && new VoxelRenderer(gl, program);
}

export const webGl: Graphics = {
  lack(): GraphicsLack | undefined {
    if (context === undefined) context = open();
    if (!context) return 'missing';
    if (context.isContextLost()) return 'lost';
    if (renderer === undefined) renderer = makeRenderer(context);
    return renderer ? undefined : 'broken';
  },

  // A browser with too many contexts, as under seventeen iframes, takes the oldest away and does not give it back.
  recover(): void {
    const fresh = context?.isContextLost() && open();
    if (!fresh) return;
    context = fresh;
    onContextChange();
  },

  watch(onChange: () => void, signal: AbortSignal): void {
    changes.addEventListener('change', onChange, { signal });
  },
};

/** Voxels, and how they look. */
export interface VoxelScene extends Voxels {
  /** The normals of the solid's faces. No cell lies further than `height` along any of them. */
  faces: Vector[];
  height: number;
  /** The distance from the solid's centre down to the floor on which it casts its shadow. */
  floor: number;
  /** The share of its cell's width that a voxel takes. */
  fill: number;
  /**
   * Colours as 0xRRGGBB. There is one for each owner if `lastTime` is 0; otherwise they are spread evenly from time 0
   * to `lastTime`.
   */
  colours: number[];
  lastTime: number;
  opacity: number;
  isDark: boolean;
}

/** The cache of textures holds this many bytes, which is enough for the largest volume, or for a post's small ones. */
const textureBytes = 96_000_000;
/**
 * A larger picture is drawn in tiles, so that no canvas is too large, and no draw call so long that the system ends it.
 */
const tileSide = 2048;

function upload(gl: WebGL2RenderingContext, sides: Vector, values: Uint32Array): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_3D, texture);
  // WebGL cannot interpolate a texture of integers.
  gl.texParameteri(gl.TEXTURE_3D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_3D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.texImage3D(gl.TEXTURE_3D, 0, gl.R32UI, ...sides, 0, gl.RED_INTEGER, gl.UNSIGNED_INT, values);
  return texture;
}

/** The uniforms that hold a volume and its bricks. */
interface VolumeUniforms {
  stamps: WebGLTexture;
  bricks: WebGLTexture;
  takenLow: Vector;
  takenHigh: Vector;
}

function uploadVolume(gl: WebGL2RenderingContext, volume: Volume): VolumeUniforms {
  const { sides, earliest, taken } = bricksOf(volume);
  const stamps = upload(gl, sidesOf(volume.blocks), volume.stamps);
  return { stamps, bricks: upload(gl, sides, earliest), takenLow: taken.low, takenHigh: taken.high };
}

class VoxelRenderer {
  /** The cached textures, least recently used first. */
  private textures: { stamps: WeakRef<Uint32Array>; bytes: number; uniforms: VolumeUniforms }[] = [];

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly program: ProgramInfo,
  ) {}

  /** `onto` takes the part of a picture of `width` by `height` pixels that begins at `origin`. */
  draw(
    onto: CanvasRenderingContext2D,
    scene: VoxelScene,
    projection: Projection,
    { size: [width, height], origin, samples }: { size: Size; origin: Size; samples: number },
  ): void {
    const { gl } = this;
    const tile = { width: Math.min(onto.canvas.width, tileSide), height: Math.min(onto.canvas.height, tileSide) };
    if (gl.canvas.width !== tile.width || gl.canvas.height !== tile.height) Object.assign(gl.canvas, tile);
    gl.viewport(0, 0, tile.width, tile.height);
    gl.useProgram(this.program.program);
    const pixel = projection.size[0] / width / (projection.scale * projection.depth);
    const [right, up] = [scaled(projection.right, pixel), scaled(projection.up, pixel)];
    const textures = this.texturesOf(scene.volume);
    setUniforms(this.program, { ...uniformsOf(scene, projection), ...textures, right, up, samples, rows: height });
    for (let left = 0; left < onto.canvas.width; left += tile.width) {
      for (let top = 0; top < onto.canvas.height; top += tile.height) {
        const rowsBelow = height - origin[1] - top - tile.height;
        const corner = plus(plus(projection.forward, right, origin[0] + left - width / 2), up, rowsBelow - height / 2);
        setUniforms(this.program, { corner, rowsBelow });
        gl.drawArrays(gl.TRIANGLES, 0, 3);
        onto.drawImage(gl.canvas, left, top);
      }
    }
  }

  private texturesOf(volume: Volume): VolumeUniforms {
    const { gl } = this;
    const { stamps } = volume;
    const wanted = this.textures.find((kept) => kept.stamps.deref() === stamps) ?? {
      stamps: new WeakRef(stamps),
      bytes: stamps.byteLength,
      uniforms: uploadVolume(gl, volume),
    };
    const others = this.textures.filter((kept) => kept !== wanted);
    let bytes = others.reduce((sum, kept) => sum + kept.bytes, wanted.bytes);
    this.textures = [];
    for (const kept of others) {
      if (bytes <= textureBytes && kept.stamps.deref()) this.textures.push(kept);
      else {
        gl.deleteTexture(kept.uniforms.stamps);
        gl.deleteTexture(kept.uniforms.bricks);
        bytes -= kept.bytes;
      }
    }
    this.textures.push(wanted);
    return wanted.uniforms;
  }
}

function uniformsOf(scene: VoxelScene, projection: Projection): Record<string, unknown> {
  const { volume, faces, height, isDark } = scene;
  const side = 2 ** volume.shift;
  // The light keeps to the reader's upper left, so that whatever side they turn to is lit.
  const light = plus(plus(scaled(projection.forward, -0.6), projection.up, 0.66), projection.right, -0.45);
  const bulge = (face: Vector) => dot(face.map(Math.abs) as Vector, [1, 1, 1]) * (side - 0.49);
  const middle = inBlocks(volume, [0, 0, 0]);
  return {
    ...volume.blocks,
    middle,
    apex: apexInBlocks(scene),
    signs: scene.notch.signs,
    threshold: Math.min(scene.threshold, 2 ** 32 - 1),
    solo: scene.solo,
    faces: faces.flatMap((face) => [...face, (height + bulge(face)) / side]),
    faceCount: faces.length,
    fill: scene.fill,
    colours: scene.colours.flatMap(channelsOf).map((value) => value / 255),
    lastTime: scene.lastTime,
    pixelsPerBlock: projection.scale * side,
    radius: projection.radius / side,
    // Black cells need more sheen to show on a dark page.
    sheen: isDark && !scene.lastTime ? 0.13 : 0.04,
    light,
    eye: inBlocks(volume, projection.eye),
    opacity: scene.opacity,
    floorHeight: middle[2] - scene.floor / side,
    floorShade: scene.fill < 1 ? 0 : isDark ? 0.5 : 0.2,
  };
}

/**
 * The scene as an image, with the box that it fills: the whole picture, or a `part` of it. A draft follows one ray for
 * each pixel, and a finished picture four. `source` is the key under which the painter caches the image, so each figure
 * gives its own.
 */
export function voxelRaster(
  scene: VoxelScene,
  projection: Projection,
  source: object,
  { ratio, isDraft, part = [0, 0, ...projection.size] }: { ratio: number; isDraft: boolean; part?: Box },
): [Raster, Box] {
  const { volume, ...look } = scene;
  const size = perAxis((axis) => Math.max(1, Math.round(projection.size[axis] * ratio)));
  const pixel = perAxis((axis) => projection.size[axis] / size[axis]);
  // A part takes an extra pixel all round, so that rounding leaves no gap between it and the next.
  const origin = perAxis((axis) => clamp(Math.floor(part[axis] / pixel[axis]) - 1, 0, size[axis]));
  const [width, height] = perAxis((axis) => {
    const end = part[axis] + (part[axis + 2] as number);
    return clamp(Math.ceil(end / pixel[axis]) + 1, origin[axis], size[axis]) - origin[axis];
  });
  const samples = isDraft ? 1 : 4;
  const raster: Raster = {
    width,
    height,
    source,
    // The renderer is replaced when the context is lost or restored, after which a cached image may be blank.
    inputs: [volume.stamps, renderer, JSON.stringify([look, projection, part])],
    isDraft,
    draw: (onto) => (webGl.lack() ? undefined : renderer?.draw(onto, scene, projection, { size, origin, samples })),
  };
  return [raster, [origin[0] * pixel[0], origin[1] * pixel[1], width * pixel[0], height * pixel[1]]];
}

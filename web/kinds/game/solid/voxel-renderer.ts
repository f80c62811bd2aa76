// Draws voxels with WebGL 2. All the figures of a page share one context, because a browser allows only about sixteen.
// Each figure draws on it in turn, and copies the result to a 2D canvas of its own.
import { createProgramInfo, setUniforms } from 'twgl.js';
import type { Graphics, GraphicsLack, Raster } from '../../../view/painter.ts';
import type { Projection } from './orbit.ts';
import { dot, plus, scaled, sidesOf, type Vector } from './vectors.ts';
import { fragmentShader, vertexShader } from './voxel-shader.ts';
import { apexInBlocks, inBlocks, type Volume, type Voxels } from './voxels.ts';

const changes = new EventTarget();
let context: WebGL2RenderingContext | null | undefined;
/**
 * The objects made on the context, by the function that made each. Losing the context destroys them, so the map is then
 * replaced.
 */
let resources = new Map<object, unknown>();

function open(): WebGL2RenderingContext | null {
  // biome-ignore lint/style/noRestrictedGlobals: Only a figure that is on screen asks for the context.
  const canvas = document.createElement('canvas');
  for (const type of ['webglcontextlost', 'webglcontextrestored']) {
    canvas.addEventListener(type, (event) => {
      // The browser restores a lost context only if the default is prevented.
      event.preventDefault();
      resources = new Map();
      changes.dispatchEvent(new Event('change'));
    });
  }
  return canvas.getContext('webgl2', { antialias: false, depth: false });
}

export const webGl: Graphics = {
  lack(): GraphicsLack | undefined {
    if (context === undefined) context = open();
    return context ? (context.isContextLost() ? 'lost' : undefined) : 'missing';
  },

  watch(onChange: () => void, signal: AbortSignal): void {
    changes.addEventListener('change', onChange, { signal });
  },
};

/**
 * Calls `make` once for each life of the context, and returns its result. It returns nothing while there is no context.
 */
function onWebGl<Resource>(make: (gl: WebGL2RenderingContext) => Resource): Resource | undefined {
  if (webGl.lack() || !context) return undefined;
  if (!resources.has(make)) resources.set(make, make(context));
  return resources.get(make) as Resource;
}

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

function upload(gl: WebGL2RenderingContext, { blocks, stamps }: Volume): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_3D, texture);
  // WebGL cannot interpolate a texture of integers.
  gl.texParameteri(gl.TEXTURE_3D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_3D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.texImage3D(gl.TEXTURE_3D, 0, gl.R32UI, ...sidesOf(blocks), 0, gl.RED_INTEGER, gl.UNSIGNED_INT, stamps);
  return texture;
}

class VoxelRenderer {
  private readonly program;
  /** The cached textures, least recently used first. */
  private textures: { stamps: WeakRef<Uint32Array>; bytes: number; texture: WebGLTexture }[] = [];

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.program = createProgramInfo(gl, [vertexShader, fragmentShader]);
  }

  draw(onto: CanvasRenderingContext2D, scene: VoxelScene, projection: Projection, samples: number): void {
    const { gl } = this;
    const { width, height } = onto.canvas;
    const tile = { width: Math.min(width, tileSide), height: Math.min(height, tileSide) };
    if (gl.canvas.width !== tile.width || gl.canvas.height !== tile.height) Object.assign(gl.canvas, tile);
    gl.viewport(0, 0, tile.width, tile.height);
    gl.useProgram(this.program.program);
    const pixel = projection.size[0] / width / (projection.scale * projection.depth);
    const [right, up] = [scaled(projection.right, pixel), scaled(projection.up, pixel)];
    const stamps = this.textureOf(scene.volume);
    setUniforms(this.program, { ...uniformsOf(scene, projection), stamps, right, up, samples, rows: height });
    for (let left = 0; left < width; left += tile.width) {
      for (let top = 0; top < height; top += tile.height) {
        const rowsBelow = height - top - tile.height;
        const corner = plus(plus(projection.forward, right, left - width / 2), up, rowsBelow - height / 2);
        setUniforms(this.program, { corner, rowsBelow });
        gl.drawArrays(gl.TRIANGLES, 0, 3);
        onto.drawImage(gl.canvas, left, top);
      }
    }
  }

  private textureOf(volume: Volume): WebGLTexture {
    const { gl } = this;
    const { stamps } = volume;
    const wanted = this.textures.find((kept) => kept.stamps.deref() === stamps) ?? {
      stamps: new WeakRef(stamps),
      bytes: stamps.byteLength,
      texture: upload(gl, volume),
    };
    const others = this.textures.filter((kept) => kept !== wanted);
    let bytes = others.reduce((sum, kept) => sum + kept.bytes, wanted.bytes);
    this.textures = [];
    for (const kept of others) {
      if (bytes <= textureBytes && kept.stamps.deref()) this.textures.push(kept);
      else {
        gl.deleteTexture(kept.texture);
        bytes -= kept.bytes;
      }
    }
    this.textures.push(wanted);
    return wanted.texture;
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
    faces: faces.flatMap((face) => [...face, (height + bulge(face)) / side]),
    faceCount: faces.length,
    fill: scene.fill,
    colours: scene.colours.flatMap((packed) => [16, 8, 0].map((bits) => ((packed >> bits) & 255) / 255)),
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

const makeRenderer = (gl: WebGL2RenderingContext) => new VoxelRenderer(gl);

/**
 * The scene as an image. A draft follows one ray for each pixel, and a finished picture four. `source` is the key under
 * which the painter caches the image, so each figure gives its own.
 */
export function voxelRaster(
  scene: VoxelScene,
  projection: Projection,
  source: object,
  ratio: number,
  isDraft: boolean,
): Raster {
  const { volume, ...look } = scene;
  const [width, height] = projection.size.map((side) => Math.max(1, Math.round(side * ratio))) as [number, number];
  return {
    width,
    height,
    source,
    // `resources` is replaced when the context is lost or restored, after which a cached image may be blank.
    inputs: [volume.stamps, resources, JSON.stringify([look, projection])],
    isDraft,
    draw: (context) => onWebGl(makeRenderer)?.draw(context, scene, projection, isDraft ? 1 : 4),
  };
}

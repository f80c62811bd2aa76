// The shaders that draw voxels by following a ray for each pixel. A ray starts at the solid's surface, or at the wall
// of the notch that is cut from it, and skips empty bricks, so a frame's cost depends mostly on its pixels.
// Positions are in blocks.
import { fadedOpacity } from '../common/colours.ts';
import { brickSide, ownerBits } from './voxels.ts';

const mostFaces = 20;
/**
 * The shader holds this many colours: one for unowned cells and one for each of sixteen owners, or as many steps of
 * time.
 */
export const colourCount = 17;

/** One triangle that covers the canvas. */
export const vertexShader = `#version 300 es
void main() { gl_Position = vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 0, 1); }`;

/** GLSL that finds the first voxel on a ray. */
const tracing = `
uniform highp usampler3D stamps, bricks;
uniform vec3 low, high, takenLow, takenHigh, apex, signs;
uniform uint threshold, solo;
// Rays pass through the cells of any other owner, unless this is 0.
uint wanted;
uniform vec4 faces[${mostFaces}];
uniform vec3 middle;
uniform int faceCount;
uniform float fill;

struct Hit { uint stamp; vec3 block, normal; float t; };

bool isCut(vec3 block) { return all(greaterThan((block + .5 - apex) * signs, vec3(0))); }

uint stampAt(vec3 block) {
  if (any(lessThan(block, low)) || any(greaterThan(block, high)) || isCut(block)) return 0u;
  uint stamp = texelFetch(stamps, ivec3(block - low), 0).r;
  return stamp <= threshold && (wanted == 0u || (stamp & ${2 ** ownerBits - 1}u) == wanted) ? stamp : 0u;
}

float least(vec3 v) { return min(v.x, min(v.y, v.z)); }
float most(vec3 v) { return max(v.x, max(v.y, v.z)); }

vec2 spanInSolid(vec3 eye, vec3 ray) {
  vec3 toLow = (takenLow - .01 - eye) / ray, toHigh = (takenHigh + 1.01 - eye) / ray;
  vec2 span = vec2(max(0., most(min(toLow, toHigh))), least(max(toLow, toHigh)));
  for (int i = 0; i < faceCount; i++) {
    float slope = dot(faces[i].xyz, ray);
    float t = (faces[i].w - dot(faces[i].xyz, eye - middle)) / slope;
    if (slope < 0.) span.x = max(span.x, t); else span.y = min(span.y, t);
  }
  return span;
}

vec2 spanInNotch(vec3 eye, vec3 ray) {
  vec3 t = (apex - eye) / ray, enters = step(0., ray * signs);
  return vec2(most(t * enters), least(t * (1. - enters) + 1e6 * enters));
}

// Steps from block to block, and in one go over the notch or over a brick that holds nothing yet.
Hit trace(vec3 eye, vec3 ray) {
  vec2 span = spanInSolid(eye, ray), notch = spanInNotch(eye, ray);
  vec3 ahead = step(0., ray);
  float t = span.x;
  vec3 block = floor(eye + t * ray);
  for (int steps = 0; steps < 800 && t < span.y; steps++) {
    if (t >= notch.x && t < notch.y - .01) {
      t = notch.y;
      block = floor(eye + (t + .002) * ray);
      if (t >= span.y) break;
    }
    uint stamp = stampAt(block);
    if (stamp > 0u) {
      vec3 centre = (block + .5 - eye) / ray, reach = .5 * fill / abs(ray), enters = centre - reach;
      if (fill == 1. || most(enters) < least(centre + reach)) {
        return Hit(stamp, block, -sign(ray) * step(most(enters), enters), most(enters));
      }
    }
    vec3 brick = floor((clamp(block, low, high) - low) / ${brickSide}.), first = low + brick * ${brickSide}.;
    bool isEmpty = block == clamp(block, low, high) && texelFetch(bricks, ivec3(brick), 0).r >= threshold;
    vec3 from = isEmpty ? first : block;
    float side = isEmpty ? ${brickSide}. : 1.;
    vec3 exits = (from + ahead * side - eye) / ray;
    t = least(exits);
    vec3 isExit = step(exits, vec3(t)), inside = clamp(floor(eye + t * ray), from, from + side - 1.);
    block = mix(inside, from + ahead * (side + 1.) - 1., isExit);
  }
  return Hit(0u, block, ray, t);
}`;

/** GLSL that colours and lights the voxel that a ray has hit. */
const lighting = `
uniform vec3 colours[${colourCount}];
uniform float lastTime, pixelsPerBlock, radius, sheen;
uniform vec3 light;

vec3 colourOf(uint stamp) {
  if (lastTime == 0.) return colours[stamp & ${2 ** ownerBits - 1}u];
  float place = min(float((stamp >> ${ownerBits}) - 1u) / lastTime, .9999) * ${colourCount - 1}.;
  return mix(colours[int(place)], colours[int(place) + 1], fract(place));
}

vec3 facetOver(vec3 point) {
  vec3 facet = faces[0].xyz;
  for (int i = 1; i < faceCount; i++) if (dot(faces[i].xyz - facet, point - middle) > 0.) facet = faces[i].xyz;
  return normalize(facet);
}

// Says, from 0 to 1, how near a point is to a neighbour that rises above its face. Such creases are darkened.
float creaseAt(Hit hit, vec3 inBlock) {
  vec3 front = hit.block + hit.normal, across = abs(hit.normal.yzx), along = abs(hit.normal.zxy);
  float u = dot(inBlock, across), v = dot(inBlock, along);
  float first = stampAt(front + across * sign(u)) > 0u ? 4. * u * u : 0.;
  float second = stampAt(front + along * sign(v)) > 0u ? 4. * v * v : 0.;
  return first + second - first * second;
}

vec3 shade(Hit hit, vec3 eye, vec3 ray) {
  vec3 point = eye + hit.t * ray, inBlock = (point - hit.block - .5) / fill, normal = hit.normal;
  float detail = smoothstep(2., 9., pixelsPerBlock), shadow = 1.;
  if (isCut(hit.block + normal)) {
    vec3 fromWalls = abs(point - apex) / radius + abs(normal) * 9.;
    vec3 dimming = 1. - .26 * exp(-5. * fromWalls);
    shadow = dimming.x * dimming.y * dimming.z;
  } else if (fill == 1. && wanted == 0u) {
    // Zoomed out, the steps of a sloping face would shimmer, so they are lit as the flat face that they approximate.
    normal = normalize(mix(facetOver(hit.block + .5), normal, .12 + .5 * smoothstep(3., 40., pixelsPerBlock)));
  }
  if (detail > 0.) {
    float toEdge = (.5 - most(abs(inBlock) * (1. - abs(hit.normal)))) * pixelsPerBlock * fill;
    shadow *= 1. - .16 * detail * (1. - smoothstep(0., 1.1, toEdge));
    if (fill == 1.) shadow *= 1. - .3 * detail * creaseAt(hit, inBlock);
  }
  float facing = dot(normal, light);
  float gloss = pow(max(0., dot(normal, normalize(light - ray))), 10.);
  vec3 colour = colourOf(hit.stamp);
  float brightness = (.66 + .06 * normal.z + .42 * facing * (facing > 0. ? 1. : .3)) * shadow;
  // Shade deepens a colour as well as darkening it, or yellow would turn to mud.
  vec3 lit = mix(colour, colour * colour, clamp(1.1 - 1.1 * brightness, 0., 1.)) * (.22 + .8 * brightness);
  return lit + (.06 * gloss + sheen * (.55 + .6 * facing)) * shadow;
}`;

/**
 * Averages `samples` rays for each pixel. The floor's shadow fades out before the picture's bottom edge can cut it off,
 * so the shader is told the picture's `rows`, and the `rowsBelow` the tile that it is drawing.
 */
export const fragmentShader = `#version 300 es
precision highp float;
precision highp int;
${tracing}
${lighting}
uniform vec3 eye, corner, right, up;
uniform int samples;
uniform float opacity, floorHeight, floorShade, rows, rowsBelow;
out vec4 pixel;
const vec2 spots[4] = vec2[](vec2(-.375, -.125), vec2(.125, -.375), vec2(.375, .125), vec2(-.125, .375));

vec4 floorAlong(vec3 ray) {
  float t = (floorHeight - eye.z) / ray.z, spread = length((eye + t * ray - middle).xy) / radius;
  float margin = smoothstep(0., .1, (rowsBelow + gl_FragCoord.y) / rows);
  return vec4(0, 0, 0, t > 0. && ray.z < 0. ? floorShade * margin * (1. - smoothstep(.1, .86, spread)) : 0.);
}

// Where one owner is shown alone, a second ray finds the surface of them all, which is laid faintly over the first's.
vec4 seenAlong(vec3 ray) {
  vec4 seen = floorAlong(ray);
  for (int pass = 0; pass < (solo > 0u ? 2 : 1); pass++) {
    wanted = pass == 0 ? solo : 0u;
    Hit hit = trace(eye, ray);
    if (hit.stamp > 0u) seen = mix(seen, vec4(min(shade(hit, eye, ray), 1.), 1), pass == 0 ? 1. : ${fadedOpacity});
  }
  return seen;
}

void main() {
  pixel = vec4(0);
  for (int i = 0; i < samples; i++) {
    vec2 at = gl_FragCoord.xy + (samples > 1 ? spots[i] : vec2(0));
    pixel += seenAlong(normalize(corner + at.x * right + at.y * up) + 1e-7) * opacity / float(samples);
  }
}`;

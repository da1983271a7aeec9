// Each peer prepares all it can ahead of the timing. `run` is timed, and returns the values.
import { createRequire } from 'node:module';
import vtkDataArray from '@kitware/vtk.js/Common/Core/DataArray.js';
import vtkImageData from '@kitware/vtk.js/Common/DataModel/ImageData.js';
import { InterpolationMode } from '@kitware/vtk.js/Imaging/Core/AbstractImageInterpolator/Constants.js';
import vtkImageInterpolator from '@kitware/vtk.js/Imaging/Core/ImageInterpolator.js';
import ndarray from 'ndarray';
import interpolate from 'ndarray-linear-interpolate';
import { expand } from './workloads.ts';

const cv = await createRequire(import.meta.url)('@techstark/opencv-js');

/** The peers put texel centres at whole numbers. */
function centred(coordinates) {
  return coordinates.args.map((_, slot) => expand(coordinates, slot).map((value) => value - 0.5));
}

/** One `cv.remap` call, or for a slice of a volume two, blended. */
export function remap({ texture, coordinates }) {
  const [width, height] = texture.size;
  const [xs, ys, zs] = centred(coordinates);
  const isFloat = texture.type === 'float32';
  const view = (mat) => (isFloat ? mat.data32F : mat.data);
  const maps = [xs, ys].map((values) => {
    const map = new cv.Mat(coordinates.height, coordinates.width, cv.CV_32FC1);
    map.data32F.set(values);
    return map;
  });
  const near = Math.floor(zs?.[0] ?? 0);
  const sources = (zs ? [near, near + 1] : [0]).map((z) => {
    const source = new cv.Mat(height, width, isFloat ? cv.CV_32FC1 : cv.CV_8UC4);
    const length = width * height * texture.channels;
    view(source).set(texture.data.subarray(z * length, (z + 1) * length));
    return source;
  });
  const results = sources.map(() => new cv.Mat());
  return {
    run() {
      for (const [i, source] of sources.entries()) {
        cv.remap(source, results[i], ...maps, cv.INTER_LINEAR, cv.BORDER_REPLICATE);
      }
      if (zs) cv.addWeighted(results[0], near + 1 - zs[0], results[1], zs[0] - near, 0, results[0]);
      return view(results[0]);
    },
    free() {
      for (const mat of [...maps, ...sources, ...results]) mat.delete();
    },
  };
}

export function vtk({ texture, coordinates }) {
  const [xs, ys, zs] = centred(coordinates);
  // It steps 4 elements from channel to channel, so only channel 0 is right, and it would read
  // past the end, which slows it down, without this padding.
  const values = new Uint8Array(texture.data.length + 16);
  values.set(texture.data);
  const image = vtkImageData.newInstance();
  image.setDimensions(...texture.size);
  image.getPointData().setScalars(vtkDataArray.newInstance({ numberOfComponents: 4, values }));
  const interpolator = vtkImageInterpolator.newInstance();
  interpolator.setInterpolationMode(InterpolationMode.LINEAR);
  interpolator.initialize(image);
  const [point, value, out] = [
    new Float64Array(3),
    new Float64Array(4),
    new Float32Array(4 * xs.length),
  ];
  return {
    run() {
      for (let i = 0; i < xs.length; i++) {
        point[0] = xs[i];
        point[1] = ys[i];
        point[2] = zs[i];
        interpolator.interpolateIJK(point, value);
        for (let channel = 0; channel < 4; channel++) out[4 * i + channel] = value[channel];
      }
      return out;
    },
  };
}

export function ndarrayLinear({ texture, coordinates }) {
  const [xs, ys, zs] = centred(coordinates);
  const volume = ndarray(texture.data, texture.size.toReversed());
  const out = new Float32Array(xs.length);
  return {
    run() {
      for (let i = 0; i < xs.length; i++) out[i] = interpolate.d3(volume, zs[i], ys[i], xs[i]);
      return out;
    },
  };
}

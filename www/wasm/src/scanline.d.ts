export interface Triangles {
  width: number;
  height: number;
  /** x, y and depth for each vertex. The centre of pixel (i, j) is (i + 0.5, j + 0.5). */
  vertices: Float64Array | Float32Array | readonly number[];
  /** Three vertex numbers for each triangle. Without them, every three vertices make one. */
  indices?: Uint32Array | Uint16Array | readonly number[];
  /** 0xRRGGBB for each vertex, to interpolate. */
  vertexColors?: Int32Array | Uint32Array | readonly number[];
  /** 0xRRGGBB for each triangle, or -1 to use `vertexColors`. With neither list, all are white. */
  triangleColors?: Int32Array | Uint32Array | readonly number[];
  /** The default is "top-left". */
  fill?: "top-left" | "bottom-left";
  /** Sub-pixel precision, 0 to 8. The default is 8. */
  bits?: number;
}

/** Row after row, from the top. */
export interface TriangleBuffers {
  /** Red, green, blue and alpha, as in `ImageData`. Transparent black where nothing is drawn. */
  color: Uint8ClampedArray<ArrayBuffer>;
  /** Infinity where nothing is drawn. */
  depth: Float32Array;
  /** The number of the nearest triangle, or -1. */
  triangle: Int32Array;
}

export interface TrianglePicture extends TriangleBuffers {
  width: number;
  height: number;
}

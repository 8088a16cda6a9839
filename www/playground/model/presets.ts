import { restore, state } from "./state.ts";

export interface Preset {
  name: string;
  group: string;
  /** What to look at. */
  note: string;
  /** A link's fragment. */
  link: string;
}

const group = (name: string, presets: [name: string, link: string, note: string][]): Preset[] =>
  presets.map(([label, link, note]) => ({ name: label, group: name, link, note }));

const CENTRES = "algorithm=subpixel-dda-center";

export const LINE_PRESETS = [
  ...group("GPU rules", [
    [
      "Ending inside a diamond",
      "from=0.5,0.5&to=4.5,1.5&why=4,1",
      "The last pixel stays dark, because the line never leaves its diamond.",
    ],
    [
      "Along a pixel edge",
      "from=0.5,2&to=7.5,2&view=overlay&compare=diamond-exit-d3d",
      "Every column is a tie. OpenGL takes the lower row and Direct3D the upper.",
    ],
    [
      "45° along the diamonds' rims",
      "from=1,0.5&to=6,5.5&view=overlay&compare=diamond-exit-d3d",
      "The line enters no diamond, so the tie rule alone decides.",
    ],
    [
      "Between the diamonds",
      "from=1.8,1.15&to=2.25,0.85&why=1,1",
      "A short line near a corner meets no diamond, and lights nothing.",
    ],
    [
      "Four bits are not eight",
      "from=0.53,0.97&to=11.47,2.03&view=overlay&compare=parallelogram",
      "SwiftShader rounds the ends to 1/16 of a pixel, which moves the steps.",
    ],
    [
      "Four thousand million pixels",
      "from=-2147483648,-700000000&to=2147483648,700000001&frame=0,0,24,16",
      "Clipping jumps straight to the pixels in view, and changes none of them.",
    ],
  ]),
  ...group("Where naive code goes wrong", [
    [
      "A tie, midway between two rows",
      "from=0.5,0.5&to=8.5,4.5&algorithm=bresenham&view=overlay&compare=dda",
      "At a tie Bresenham stays in its row, so swapping the ends changes its pixels.",
    ],
    [
      "Overshooting the end",
      `from=5.49375,5.478125&to=1.2,10.21875&${CENTRES}-inclusive&why=0,10`,
      "Sampling the end pixel's own row or column can overshoot, to (0, 10).",
    ],
    [
      "A connecting pixel",
      `from=5.49375,5.478125&to=10.121875,10.890625&${CENTRES}-inclusive`,
      "The last sample is two pixels from the end, so one more closes the gap.",
    ],
    [
      "Corner to corner",
      `from=1,0&to=0,1&${CENTRES}-inclusive&why=-1,1`,
      "Naive centre sampling jumps to (−1, 1), outside the box of the ends.",
    ],
    [
      "An omitted end pixel",
      `from=0,0&to=0,1&${CENTRES}&why=0,1`,
      "An algorithm that omits the end pixel must do so for the shortest line too.",
    ],
    [
      "Float drift: overshoot",
      "from=0,3.5&to=0,0&algorithm=subpixel-dda",
      "Adding a rounded step again and again would land past the end, in row −1.",
    ],
    [
      "Float drift: a doubled pixel",
      "from=0,0.25&to=0,3&algorithm=subpixel-dda",
      "Adding a rounded step would fall short, and light (0, 2) twice.",
    ],
    [
      "One step too many",
      "from=0,0&to=1,1&algorithm=bresenham-1&why=2,2",
      "A loop that plots once more after its last step lights (2, 2).",
    ],
    [
      "Negative coordinates",
      "from=0.5,-0.75&to=3.5,-0.25&algorithm=subpixel-bresenham",
      "Truncating towards zero, where the floor is meant, picks the wrong row.",
    ],
    [
      "Sub-pixel Bresenham: overshoot",
      "from=4.101875,2.14&to=1.920625,3.87625&algorithm=subpixel-bresenham",
      "No pixel may lie outside the box of the two end pixels.",
    ],
    [
      "Sub-pixel Bresenham: gap",
      "from=4.101875,2.14&to=1.810625,4.76625&algorithm=subpixel-bresenham",
      "The path must stay connected right up to the omitted end pixel.",
    ],
  ]),
];

const SHARED_EDGE = "vertices=1.5,1.5,11.5,1.5,1.5,11.5,11.5,11.5";

export const POLYLINE_PRESETS = group("Joints", [
  [
    "Doubled joints",
    "algorithm=bresenham",
    "An algorithm that lights both ends lights every joint twice, which shows when blending.",
  ],
  [
    "Clean joints",
    "algorithm=subpixel-bresenham",
    "Omitting the end pixel leaves it to the next segment.",
  ],
  [
    "A gap at a corner",
    "algorithm=parallelogram&points=0.4,1.9,4.4,0.6,8,4.6",
    "Where the major axis changes, even a GPU rule can leave a hole.",
  ],
]);

export const TRIANGLE_PRESETS = group("Triangles", [
  ["One triangle", "", "A pixel is covered if its centre is inside."],
  [
    "Two that share an edge",
    `${SHARED_EDGE}&shading=flat&why=6,6`,
    "The centres on the shared edge go to exactly one of the two.",
  ],
  [
    "The same, with no tie rule",
    `${SHARED_EDGE}&fill=off&show=overdraw&why=6,6`,
    "With the tie rule off, both triangles take every centre on the shared edge.",
  ],
  [
    "Two that cut through each other",
    "vertices=1.2,1.6,18.4,6.3,2.7,12.5,2.4,6.9,17.1,1.3,16.6,13.2&depths=1,9,1,9,1,1&shading=flat",
    "The depth test finds where they cross, pixel by pixel.",
  ],
]);

/** Shows a preset, keeping the mode and how the visitor likes the grid. */
export function applyPreset({ link }: Preset) {
  const { mode, numbers, yup } = state;
  restore(`mode=${mode.value}&numbers=${Number(numbers.value)}&yup=${Number(yup.value)}&${link}`);
}

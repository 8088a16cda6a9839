//! The one list of algorithms. A new one is a file in `algorithms/` and a row here.

use super::dispatch::catalog;
use crate::geometry::Bits;

/// What an algorithm is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "std", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Family {
    /// Samples the line at even steps. Input is rounded down.
    Dda,
    /// Keeps a running error. Input is rounded down.
    Bresenham,
    /// What a GPU does. Input is rounded to nearest.
    Gpu,
    /// Lights more than one pixel a column. Input is rounded down.
    Area,
}

/// What happens at the end of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "std", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Ends {
    /// Both end pixels are lit, so a polyline lights each joint twice.
    Both,
    /// The start pixel is lit and the end pixel is not.
    OmitsEnd,
    /// It depends on where in its pixel each end lies.
    ByPosition,
}

/// How an algorithm chooses pixels, which decides how "Why?" is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    BetweenCentres,
    EvenSteps,
    InnerCentres,
    Diamonds,
    SpannedCentres,
    SharedLight,
    Touch,
}

/// An algorithm's row in the catalog.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "std", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct Info {
    /// Its name on the command line, in links and in JavaScript.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
    /// What it does, in a sentence. For Bresenham's steps: what changed from the step before.
    pub summary: &'static str,
    /// What it does where the line passes exactly between two pixels.
    pub ties: &'static str,
    /// What it is for.
    pub family: Family,
    /// Which end pixels it lights.
    pub ends: Ends,
    /// Its default precision.
    pub bits: Bits,
    /// Whether clipping costs only the visible pixels. If not, lines are limited to
    /// [`MAX_STEPPED_LENGTH`](super::MAX_STEPPED_LENGTH).
    pub any_length: bool,
    /// Whether pixels can be partly lit.
    pub antialiased: bool,
    #[cfg_attr(feature = "std", serde(skip))]
    pub(super) method: Method,
}

const DDA: Info = Info {
    id: "",
    name: "",
    summary: "",
    ties: "A tie goes to the pixel with the larger coordinate.",
    family: Family::Dda,
    ends: Ends::Both,
    bits: Bits::MAX,
    any_length: false,
    antialiased: false,
    method: Method::BetweenCentres,
};

const FLOAT_BRESENHAM: Info = Info {
    ties: "At a tie it does not step, unless rounding in the summed slope tips it over.",
    family: Family::Bresenham,
    ..DDA
};

const EXACT_BRESENHAM: Info =
    Info { ties: "At a tie it does not step the minor axis.", ..FLOAT_BRESENHAM };

const GPU: Info = Info {
    ties: "A tie goes left for a steep line, up for one that slopes like /, and otherwise down.",
    family: Family::Gpu,
    ends: Ends::ByPosition,
    any_length: true,
    method: Method::Diamonds,
    ..DDA
};

catalog! {
    Dda = "dda", dda::dda {
        name: "DDA",
        summary: "Moves both ends to pixel centres, then samples between them in equal steps.",
        ..DDA
    }
    SubpixelDda = "subpixel-dda", subpixel_dda::subpixel_dda {
        name: "Sub-pixel DDA",
        summary: "Samples between the true ends in equal steps, one for each pixel.",
        method: Method::EvenSteps,
        ..DDA
    }
    SubpixelDdaCenter = "subpixel-dda-center", subpixel_dda_center::exclusive {
        name: "Centre sampling",
        summary: "Samples the true line at each pixel centre along its longer side, and omits the end pixel.",
        ends: Ends::OmitsEnd,
        method: Method::InnerCentres,
        ..DDA
    }
    SubpixelDdaCenterInclusive = "subpixel-dda-center-inclusive", subpixel_dda_center::inclusive {
        name: "Centre sampling, inclusive",
        summary: "Samples the true line at each pixel centre along its longer side, and lights the end pixel.",
        method: Method::InnerCentres,
        ..DDA
    }
    Bresenham1 = "bresenham-1", bresenham_1::bresenham_1 {
        name: "Bresenham 1: an error term",
        summary: "Adds the slope to an error in each column; past ½, steps to the next row and subtracts 1.",
        ..FLOAT_BRESENHAM
    }
    Bresenham2 = "bresenham-2", bresenham_2::bresenham_2 {
        name: "Bresenham 2: test against zero",
        summary: "Like step 1, but the error starts ½ lower, so the test is against zero.",
        ..FLOAT_BRESENHAM
    }
    Bresenham3 = "bresenham-3", bresenham_3::bresenham_3 {
        name: "Bresenham 3: divide once",
        summary: "Like step 2, but the slope is computed once, so the loop does not divide.",
        ..FLOAT_BRESENHAM
    }
    Bresenham4 = "bresenham-4", bresenham_4::bresenham_4 {
        name: "Bresenham 4: no division",
        summary: "Like step 3, but the error is multiplied by dx, so nothing divides at all.",
        ..EXACT_BRESENHAM
    }
    Bresenham = "bresenham", bresenham::bresenham {
        name: "Bresenham 5: integers",
        summary: "Like step 4, but the error is doubled, which clears the ½ and leaves only integers.",
        any_length: true,
        ..EXACT_BRESENHAM
    }
    SubpixelBresenham = "subpixel-bresenham", subpixel_bresenham::subpixel_bresenham {
        name: "Sub-pixel Bresenham",
        summary: "Bresenham's loop with a first error taken from the true line; omits the end pixel.",
        family: Family::Bresenham,
        ends: Ends::OmitsEnd,
        any_length: true,
        method: Method::InnerCentres,
        ..DDA
    }
    #[default]
    DiamondExit = "diamond-exit", diamond_exit::diamond_exit {
        name: "Diamond exit (OpenGL)",
        summary: "Lights each pixel whose diamond the line leaves, as OpenGL and Vulkan specify.",
        ..GPU
    }
    DiamondExitD3d = "diamond-exit-d3d", diamond_exit_d3d::diamond_exit_d3d {
        name: "Diamond exit (Direct3D)",
        summary: "Lights each pixel whose diamond the line leaves; a diamond owns its lower edges.",
        ties: "A tie goes left for a steep line, and otherwise up.",
        ..GPU
    }
    Parallelogram = "parallelogram", parallelogram::parallelogram {
        name: "Parallelogram (SwiftShader)",
        summary: "Lights one pixel in each column (row, if steep) whose centre the line spans.",
        bits: Bits::FOUR,
        method: Method::SpannedCentres,
        ..GPU
    }
    Wu = "wu", wu::wu {
        name: "Wu (anti-aliased)",
        summary: "Shares each column's light between the two pixels nearest the line.",
        ties: "At a tie the two pixels share the light equally.",
        family: Family::Area,
        ends: Ends::ByPosition,
        antialiased: true,
        method: Method::SharedLight,
        ..DDA
    }
    Supercover = "supercover", supercover::supercover {
        name: "Supercover",
        summary: "Lights every pixel that the line touches, even at an edge or a corner.",
        ties: "At a tie both pixels are lit.",
        family: Family::Area,
        method: Method::Touch,
        ..DDA
    }
}

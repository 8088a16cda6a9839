//! Lines stamped as bits, 16 pixels at a time, to be painted in one pass at the end.
//!
//! Scattered writes to a full-size buffer miss the cache on nearly every pixel. A stencil is an
//! eighth of the size, and is laid out so that 16 steps of any line are 16 adjacent words.

pub const LANES: usize = 16;

/// Two layers of bits: one for flat lines and one, transposed, for steep ones.
///
/// A layer is cut into strips that start every 16 rows and are 32 rows tall, so that 16 steps
/// always fit in one strip. A strip has a word for each column. The first strip starts at row −16.
pub struct Stencil {
    pub words: Vec<u32>,
    pub flat: Layer,
    pub steep: Layer,
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub start: usize,
    pub strip_length: usize,
}

impl Layer {
    /// The layer, and where it ends.
    fn new(start: usize, columns: usize, rows: usize) -> (Self, usize) {
        let strip_length = columns.next_multiple_of(LANES) + LANES;
        (Self { start, strip_length }, start + (rows.div_ceil(LANES) + 1) * strip_length)
    }

    #[inline(always)]
    pub fn word(self, strip: usize, column: usize) -> usize {
        self.start + strip * self.strip_length + column
    }
}

impl Stencil {
    pub fn new(width: usize, height: usize) -> Self {
        let (flat, middle) = Layer::new(0, width, height);
        let (steep, end) = Layer::new(middle, height, width);
        Self { words: vec![0; end], flat, steep }
    }

    /// The pixels that a stencil has room for.
    pub fn padded_area(width: usize, height: usize) -> usize {
        (width + 2 * LANES) * (height + 2 * LANES)
    }
}

//! The iterators on a target with neither `std` nor an allocator.

#![no_std]

use gridlit::geometry::{FixedPoint, Rect, Segment};
use gridlit::line::{Algorithm, Options};
use gridlit::triangle::{Coverage, FillRule};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

#[unsafe(no_mangle)]
extern "C" fn count() -> usize {
    let segment = Segment::new((0.5, 0.5), (4.5, 1.5));
    let line = Algorithm::DiamondExit.pixels(segment, Options::default()).unwrap();
    let corners = [(0, 0), (3, 0), (0, 3)].map(|(x, y)| FixedPoint::centre_of(x, y));
    line.count() + Coverage::new(corners, FillRule::TopLeft, Rect::EVERYTHING).pixels().count()
}

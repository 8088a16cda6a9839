//! The ray caster.

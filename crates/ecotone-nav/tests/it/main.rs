mod cases;
mod lengths;
mod needs_shared;
mod properties;
mod support;

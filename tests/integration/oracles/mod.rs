//! Simple reference implementations that share no code with the product.

pub mod boards;
pub mod expression;
pub mod formats;
pub mod hands;

//! The library, tested as its users meet it: through packs and the public API.

mod assets;
mod breeding;
mod commands;
mod determinism;
mod drives;
mod feeding;
mod fish;
mod generated;
mod genes;
mod growth;
mod hunting;
mod light;
mod looks;
mod meadow;
mod meshes;
mod motion;
mod pawns;
mod physics;
mod play;
mod portals;
mod queries;
mod routes;
mod saves;
mod sculpting;
mod support;
mod views;

//! Where rays and spheres first meet the ground.

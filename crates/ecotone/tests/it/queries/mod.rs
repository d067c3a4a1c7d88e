//! Queries, against brute force.

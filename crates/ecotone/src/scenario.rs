//! What a designer expects of a run.

//! Internal to Ecotone: the census, findings and HTML report of a run.

//! The rules, the answer checker and the formats that hold any puzzle.

mod answers;
mod diagnosis;
mod faults;
mod floors;
mod mixed_levels;
mod printed_answers;
mod round_trips;
mod rules;
mod source_code;
mod throws;
mod version_2;

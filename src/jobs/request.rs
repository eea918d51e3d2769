//! What goes down the line to the worker, and what comes back.

use serde::{Deserialize, Serialize};

use super::composing::Appraise;
use super::contest::{Judge, TestInput, WholeOutput};
use super::gif::GifFrame;
use super::hand_ins::ReadHandIns;
use super::job::{Caller, Job};
use super::map::WhatIfMap;
use super::puzzle::MakePuzzle;
use super::qr::QrCodes;
use super::searches::{CountSearches, RecordLayers, RecordSearches};
use super::sets::{FillSheet, ReadSetFile};

macro_rules! requests {
    ($($job:ident),*) => {
        /// Any job.
        #[derive(Serialize, Deserialize)]
        pub enum Request { $($job(Box<$job>)),* }

        $(impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$job(Box::new(job))
            }
        })*

        impl Request {
            /// Runs an encoded request, and returns its job's reply, encoded.
            pub fn answer(encoded: &[u8], caller: &dyn Caller) -> postcard::Result<Vec<u8>> {
                match postcard::from_bytes(encoded)? {
                    $(Self::$job(job) => postcard::to_allocvec(&job.run(caller))),*
                }
            }
        }
    };
}

requests!(
    MakePuzzle,
    FillSheet,
    ReadSetFile,
    ReadHandIns,
    WhatIfMap,
    Appraise,
    RecordSearches,
    CountSearches,
    RecordLayers,
    QrCodes,
    GifFrame,
    Judge,
    WholeOutput,
    TestInput
);

/// A message from the worker.
#[derive(Clone, Serialize, Deserialize)]
pub enum News {
    /// It has started, and can take a job.
    Ready,
    /// The percentage done.
    Progress(u8),
    Reply(Vec<u8>),
}

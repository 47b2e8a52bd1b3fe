//! The numbers that steer the search. Depths are in moves, scores in 200ths of log-odds.

macro_rules! settings {
    ($($(#[$about:meta])* $name:ident = $value:expr,)*) => {
        /// The numbers that steer the search.
        #[derive(Clone, Copy, Debug)]
        pub struct Settings {
            $($(#[$about])* pub $name: f32,)*
        }

        impl Settings {
            /// Those that ship.
            pub const TUNED: Self = Self { $($name: $value,)* };

            /// The setting called `name`.
            #[cfg(feature = "tuning")]
            pub fn named(&mut self, name: &str) -> Option<&mut f32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

settings! {
    /// Half the width of the first window around the last score.
    window = 40.0,
    /// Depth that a four and its block cost together.
    four_cost = 0.75,
    /// Depth that an answer to an open three costs.
    answer_cost = 0.6,
    /// Lead over beta, for each unit of depth, at which a node is not searched.
    futility = 55.0,
    /// Lag behind alpha, for each unit of depth, at which only fours are tried.
    razor = 130.0,
    /// Depth taken off a node that has no stored move.
    unknown_cut = 0.5,
    /// Moves tried at no depth.
    count_base = 2.0,
    /// Further moves tried for each unit of depth.
    count_slope = 1.6,
    /// How far below certainty a move's rank may be at no depth.
    rank_base = 2.8,
    /// How much further for each unit of depth.
    rank_slope = 0.6,
    /// Reduction by the logarithms of depth and move number.
    late = 0.3,
    /// Reduction for each unit of rank below certainty.
    unlikely = 0.45,
    /// Taken off every reduction.
    leniency = 0.5,
    /// Added to reductions where a cut is expected.
    expected_cut = 0.6,
    /// Taken off reductions on the main line.
    main_line = 0.7,
    /// Least depth at which a move is tested for being the only good one.
    singular_depth = 6.0,
    /// Lead, for each unit of depth, that makes it so.
    singular_margin = 10.0,
    /// Depth that it then gains.
    singular_gain = 1.0,
    /// Rank given to the move that last cut at the same ply.
    killer = 1.0,
    /// Rank given to a move with a perfect history.
    history = 1.0,
}

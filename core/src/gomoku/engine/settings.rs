//! The numbers that steer the search. Depths are in moves, scores in 200ths of log-odds.

macro_rules! settings {
    ($($(#[$about:meta])* $name:ident = $value:expr, step $step:expr;)*) => {
        /// The numbers that steer the search.
        #[derive(Clone, Copy, Debug)]
        pub struct Settings {
            $($(#[$about])* pub $name: f32,)*
        }

        impl Settings {
            /// Those that ship.
            pub const TUNED: Self = Self { $($name: $value,)* };

            /// Each setting's name and value, and a change in it that is just large enough to matter.
            #[cfg(feature = "tuning")]
            pub fn all(&mut self) -> Vec<(&'static str, &mut f32, f32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

settings! {
    /// Half the width of the first window around the last score.
    window = 46.0, step 15.0;
    /// Depth that a four and its block cost together.
    four_cost = 0.51, step 0.25;
    /// Depth that an answer to an open three costs.
    answer_cost = 0.1, step 0.25;
    /// Lead over beta, for each unit of depth, at which a node is not searched.
    futility = 75.0, step 20.0;
    /// Lag behind alpha, for each unit of depth, at which only fours are tried.
    razor = 221.0, step 40.0;
    /// Depth taken off a node that has no stored move.
    unknown_cut = 0.39, step 0.4;
    /// Moves tried at no depth.
    count_base = 1.33, step 1.0;
    /// Further moves tried for each unit of depth.
    count_slope = 1.49, step 0.5;
    /// How far below certainty a move's rank may be at no depth.
    rank_base = 1.63, step 0.6;
    /// How much further for each unit of depth.
    rank_slope = 0.78, step 0.2;
    /// Reduction by the logarithms of depth and move number.
    late = 0.36, step 0.12;
    /// Reduction for each unit of rank below certainty.
    unlikely = 0.63, step 0.15;
    /// Taken off every reduction.
    leniency = 1.1, step 0.4;
    /// Added to reductions where a cut is expected.
    expected_cut = 0.73, step 0.4;
    /// Taken off reductions on the main line.
    main_line = 0.55, step 0.4;
    /// Least depth at which a move is tested for being the only good one.
    singular_depth = 6.6, step 1.0;
    /// Lead, for each unit of depth, that makes it so.
    singular_margin = 5.38, step 4.0;
    /// Depth that it then gains.
    singular_gain = 0.98, step 0.3;
    /// Rank given to the move that last cut at the same ply.
    killer = 0.93, step 0.5;
    /// Rank given to a move with a perfect history.
    history = 1.7, step 0.5;
    /// Added to the lead at which a node is not searched.
    futility_base = -4.7, step 30.0;
    /// Added to it again in the face of an open three.
    pressed_doubt = 192.0, step 60.0;
    /// Added to the lag at which only fours are tried.
    razor_base = 96.0, step 50.0;
    /// Depth past the horizon to which open threes are still answered.
    overtime = 0.23, step 0.4;
    /// Added to the reduction of a four.
    late_four = 0.26, step 0.5;
    /// Added to the reduction of an answer to an open three.
    late_answer = 0.46, step 0.5;
    /// Added to reductions for each unit of log-odds by which the position lags alpha.
    lagging = 0.09, step 0.25;
    /// Moves tried at no depth while all of them lose.
    lost_base = 6.42, step 3.0;
    /// Further such moves for each unit of depth.
    lost_slope = 1.29, step 1.5;
    /// Depth below which a move is not reduced.
    least_reduced = -0.32, step 0.4;
}

//! Graphs and grids: how they are read and laid out, and the algorithms against petgraph's.

use glassbox_core::graph::Board;
use glassbox_core::lesson::{Answer, Cost, Settings};
use glassbox_core::{Fault, Level, Pack};
use petgraph::algo::{connected_components, dijkstra, min_spanning_tree};
use petgraph::data::Element;
use petgraph::graph::{DiGraph, NodeIndex};
use rand::{RngExt, SeedableRng};

use crate::{Random, assert_steps_both_ways, last_view, record, record_with, rows, sample};

pub fn open(text: impl AsRef<[u8]>) -> Result<Level, Fault> {
    Ok(glassbox_core::open(text.as_ref(), &Default::default())?.pack.levels.remove(0))
}

fn board(text: impl AsRef<[u8]>) -> Board {
    open(text).unwrap().board.graph().unwrap().clone()
}

fn path(method: &str, level: &Level) -> Option<(Cost, Vec<String>)> {
    match record(&format!("graph-{method}"), level).answer {
        Answer::Path { cost, nodes } => Some((cost, nodes)),
        Answer::NoPath => None,
        other => panic!("{method}: {other:?}"),
    }
}

/// Few weights make many ties, and few edges leave nodes that cannot be reached.
fn random_graph(random: &mut Random, has_arrows: bool) -> (String, DiGraph<(), usize>) {
    let count = random.random_range(2..14);
    let (mut text, mut peer) = (format!("start n0\ngoal n{}\n", count - 1), DiGraph::new());
    for node in 0..count {
        text.push_str(&format!("node n{node}\n"));
        peer.add_node(());
    }
    for _ in 0..random.random_range(1..3 * count) {
        let [from, to, weight] = [count, count, 4].map(|below| random.random_range(0..below));
        let is_directed = has_arrows && random.random_bool(0.5);
        text.push_str(&format!("n{from} {} n{to} {weight}\n", if is_directed { "->" } else { "" }));
        peer.add_edge(NodeIndex::new(from), NodeIndex::new(to), weight);
        if !is_directed {
            peer.add_edge(NodeIndex::new(to), NodeIndex::new(from), weight);
        }
    }
    (text, peer)
}

#[test]
fn paths_cost_what_petgraph_finds() {
    let (mut random, mut unreachable) = (Random::seed_from_u64(26), 0);
    for _ in 0..400 {
        let (text, peer) = random_graph(&mut random, true);
        let (level, goal) = (open(&text).unwrap(), NodeIndex::new(peer.node_count() - 1));
        let cheapest = dijkstra(&peer, 0.into(), None, |edge| *edge.weight());
        let fewest = dijkstra(&peer, 0.into(), None, |_| 1).get(&goal).copied();
        unreachable += usize::from(fewest.is_none());
        for method in
            ["dijkstra", "a-star", "breadth-first", "iterative-deepening", "depth-first", "greedy"]
        {
            let found = path(method, &level);
            assert_eq!(found.is_some(), fewest.is_some(), "{method}\n{text}");
            let Some((cost, nodes)) = found else { continue };
            let node = |name: &String| NodeIndex::new(name[1..].parse().unwrap());
            let lightest = |pair: &[String]| {
                peer.edges_connecting(node(&pair[0]), node(&pair[1]))
                    .map(|it| *it.weight())
                    .min()
                    .unwrap()
            };
            assert_eq!(
                cost,
                nodes.windows(2).map(lightest).sum::<usize>().into(),
                "{method}\n{text}"
            );
            match method {
                "dijkstra" | "a-star" => assert_eq!(cost, cheapest[&goal].into(), "{text}"),
                "breadth-first" | "iterative-deepening" => {
                    assert_eq!(Some(nodes.len() - 1), fewest, "{text}")
                }
                _ => {}
            }
        }
        let straight = Settings { heuristic: "straight".to_owned(), ..Settings::default() };
        if let Answer::Path { cost, .. } =
            record_with("graph-a-star", &level, &straight).unwrap().answer
        {
            assert_eq!(cost, cheapest[&goal].into(), "{text}");
        }
        // With no goal, the table has every node's distance.
        let run = record("graph-dijkstra", &open(text.replacen("goal", "node", 1)).unwrap());
        assert_eq!(run.answer, Answer::Reached(cheapest.len()));
        for cells in last_view(&run).table.values() {
            let expected = cheapest.get(&NodeIndex::new(cells[0][0][1..].parse().unwrap()));
            assert_eq!(
                cells[1].last(),
                Some(&expected.map_or("∞".to_owned(), usize::to_string)),
                "{text}"
            );
        }
        assert_steps_both_ways(&run);
    }
    assert!(unreachable > 40);
}

#[test]
fn spanning_trees_weigh_what_petgraphs_do() {
    let (mut random, mut whole) = (Random::seed_from_u64(27), 0);
    for _ in 0..400 {
        let (text, peer) = random_graph(&mut random, false);
        let weights = min_spanning_tree(&peer)
            .map(|it| if let Element::Edge { weight, .. } = it { weight } else { 0 });
        let expected = (connected_components(&peer) == 1).then(|| weights.sum::<usize>().into());
        whole += usize::from(expected.is_some());
        for method in ["graph-spanning-tree", "graph-kruskal"] {
            assert_eq!(
                record(method, &open(&text).unwrap()).answer,
                Answer::Tree(expected),
                "{method}\n{text}"
            );
        }
    }
    assert!((100..300).contains(&whole));
}

#[test]
fn grids_small_and_large_cost_what_petgraph_finds() {
    let mut random = Random::seed_from_u64(28);
    for (width, height) in [(6, 5), (30, 20)].repeat(30) {
        let mut cells: Vec<u8> = rows(&mut random, "......##259", (width, height)).concat().into();
        (cells[0], cells[width * height - 1]) = (b'S', b'G');
        let mut peer =
            DiGraph::<(), usize>::from_edges([(0, cells.len() as u32 - 1, usize::MAX / 2)]);
        for (from, to) in (0..cells.len())
            .flat_map(|it| [(it, it + 1), (it, it + width)])
            .flat_map(|(a, b)| [(a, b), (b, a)])
        {
            if from.max(to) < cells.len()
                && (from / width == to / width || from % width == to % width)
                && cells[to] != b'#'
            {
                peer.add_edge(
                    NodeIndex::new(from),
                    NodeIndex::new(to),
                    char::from(cells[to]).to_digit(10).unwrap_or(1) as usize,
                );
            }
        }
        let cheapest = dijkstra(&peer, 0.into(), None, |edge| *edge.weight())
            [&NodeIndex::new(cells.len() - 1)];
        let level = open(cells.chunks(width).collect::<Vec<_>>().join(&b'\n')).unwrap();
        for method in ["dijkstra", "a-star"] {
            assert_eq!(
                path(method, &level).map(|it| it.0),
                (cheapest < usize::MAX / 2).then(|| cheapest.into())
            );
            assert!(!record(&format!("graph-{method}"), &level).capped);
        }
    }
}

#[test]
fn the_table_strikes_out_old_values_and_ties_go_to_the_first_name() {
    let table = last_view(&record("graph-dijkstra", &sample("graph-dijkstra"))).table;
    assert_eq!(table[&5], [&["F"][..], &["∞", "11", "9"], &["A", "E"], &["6"]]);
    let diamond = open("start s\ngoal t\ns 10 1\ns 9 1\ns B 1\n10 t 1\n9 t 1\nB t 1").unwrap();
    for method in ["dijkstra", "a-star", "breadth-first", "depth-first", "greedy"] {
        assert_eq!(path(method, &diamond).unwrap().1, ["s", "9", "t"], "{method}");
    }
    assert_eq!(
        path("dijkstra", &open("start A\ngoal C\nA B 0.1\nB C 0.2\nA C 0.31").unwrap())
            .unwrap()
            .0
            .to_string(),
        "0.3"
    );
    let too_high = open("start A\ngoal C\nA B 1\nB C 1\nA C 5\nh B 9").unwrap();
    assert_eq!(
        record("graph-a-star", &too_high).steps.last().unwrap().sentence.key,
        "graph-found-too-high"
    );
}

#[test]
fn a_graph_reads_the_same_however_it_is_typed() {
    let clean = board("start A\ngoal H\nA B 4\nB -> C 2.5\nH C 1\nh A 7\n");
    let utf16: Vec<u8> = "\u{feff}start A\r\ngoal H\r\nA B 4\r\nB -> C 2.5\r\nH C\r\nh A 7"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(board(utf16), clean);
    for text in [
        "From,To,Weight\nA,B,4\nB,->,C,2.5\nH,C,\nh,A,7\nstart,A,\ngoal,H,\n,,\n",
        "Start\tEnd\tKm\r\nSTART\ta\r\nGoal\tH\r\nA\tB\t4\r\nB->C\t2,5\r\nH\tC\t1\r\nh\tA\t7\r\n",
        "start;A\ngoal;H\n\"A\";\"B\";4\nB -> C;2,5\nH;C;1\nB;A;4\nh;A;7",
        "\u{feff}# Question 3\nstart: A\ngoal = H\n\n  A-B 4\nC <- B: 2.5\nH – C 1\nh(A) = 7\n",
        "起点，终点，权重\nstart A\ngoal H\nA，B，４\nB → C，2.5\nH，C，1\nh，A，7",
        "```\nstart A\ngoal H\n(A, B, 4)\nB->C 2.5\nH <-> C\nh A 7\n```",
    ] {
        assert_eq!(board(text), clean, "{text}");
    }
    let towns = board("start New York\nNew York\tBoston\t4\nBoston\tSt. Louis\t19");
    assert_eq!(towns.name(towns.start.unwrap()), "New York");
    assert_eq!(board("S,.,#\r\n\r\n.,5,g\r\n"), board("S.#\n.5G"));
    for whole in [clean, towns, board("S.#\n.5G"), board("start 1\n1 2\n2 3\nnode 7")] {
        assert_eq!(board(whole.to_text()), whole);
        let stored =
            open(Pack::of(vec![Level::new(whole.clone())]).to_file_text().unwrap()).unwrap();
        assert_eq!(stored.board.graph(), Some(&whole));
    }
}

#[test]
fn what_cannot_be_read_is_named_with_its_line() {
    let (many, wide) = (
        (0..300).map(|it| format!("n{it} n0 1\n")).collect::<String>(),
        format!("S{}\n", ".".repeat(200)),
    );
    for (text, code, line) in [
        ("start A\nA B 4\n\nB C -2", "graph-negative", 4),
        ("start A\nA B 4\nh B −1", "graph-negative", 3),
        ("A B 4\nB C 2\nstart Z", "graph-no-node", 3),
        ("\nA B 4\nB C 2", "graph-needs-start", 2),
        ("start A\nA B four\nB C 2", "graph-weight", 2),
        ("start A\nA B 4\nB C 2 7", "graph-line", 3),
        ("start A\nA B 4\nBC 2", "graph-line", 3),
        ("start A\nA B 4\nB", "graph-line", 3),
        ("start A\nA;B;1,000", "graph-weight", 2),
        ("start A\nA B 1e99", "limit-weight", 2),
        ("start A\nA B 4\nstart B", "graph-twice", 3),
        ("start a\na h 4\nh b 2", "graph-h-node", 3),
        ("start A\nA B 4\nB C 1\nH A 5\nH B 1\nH C 0", "graph-h-capital", 4),
        (&format!("start n0\n{many}"), "limit-graph", 202),
        ("S...\n..x.\n...G", "grid-symbol", 2),
        ("S...\n...\n...G", "grid-row", 2),
        ("S...\n..S.\n...G", "grid-twice", 2),
        ("....\n.#.G", "grid-needs-start", 1),
        (&wide, "limit-grid", 1),
    ] {
        let fault = open(text).unwrap_err();
        assert_eq!((fault.code(), fault.line()), (code, Some(line)), "{text}");
    }
    assert_eq!(open("hello there\ngood morning").unwrap_err().code(), "unknown-format");
    assert_eq!(open("h8 i9\nj10 h9").unwrap().board.game(), "gomoku");
    assert_eq!(open("start A\nA B").unwrap().replay("", 0).unwrap_err().code(), "not-a-game");
}

#[test]
fn a_pasted_map_is_laid_out_with_no_crossing_and_room_between_its_nodes() {
    let roads = sample("graph-dijkstra").board.graph().unwrap().to_text();
    for text in [
        &roads,
        "start A\ngoal F\nA B\nA C\nC B\nB D\nC E\nD E\nD F\nE F",
        "start A\nA B\nB C\nC D\nE F",
    ] {
        let laid = board(text);
        let graph = laid.graph().unwrap();
        let at =
            |node: usize| (f64::from(graph.nodes[node].at.0), f64::from(graph.nodes[node].at.1));
        let side = |a, b, c| {
            (at(b).0 - at(a).0) * (at(c).1 - at(a).1) - (at(b).1 - at(a).1) * (at(c).0 - at(a).0)
        };
        for (one, other) in graph
            .edges
            .iter()
            .flat_map(|one| graph.edges.iter().map(move |other| (one.ends(), other.ends())))
        {
            let parts = |(a, b), (c, d)| side(a, b, c) * side(a, b, d) < 0.0;
            assert!(!(parts(one, other) && parts(other, one)), "{graph:?}");
        }
        for (a, b) in (0..laid.parts()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            assert!((at(a).0 - at(b).0).hypot(at(a).1 - at(b).1) > 150.0, "{graph:?}");
        }
    }
}

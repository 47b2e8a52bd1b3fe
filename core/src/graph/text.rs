//! Graphs and grids as people type them, or paste them from a spreadsheet.

use std::collections::BTreeSet;

use super::grid::is_gap;
use super::weighted::too_large;
use super::{Board, Edge, Graph, Grid, Kind, Node};
use crate::fault::excerpt;
use crate::recording::read_number;
use crate::{Fault, limits};

/// Each with whether it points forwards, backwards or both ways. The longer come first.
const ARROWS: [(&str, Option<bool>); 9] = [
    ("<->", None),
    ("↔", None),
    ("-->", Some(true)),
    ("->", Some(true)),
    ("–>", Some(true)),
    ("=>", Some(true)),
    ("→", Some(true)),
    ("<-", Some(false)),
    ("←", Some(false)),
];
const DASHES: [char; 3] = ['-', '–', '—'];
/// The names of two columns that make a header row, though no third one shows that it is no edge.
const HEADINGS: [(&str, &str); 5] =
    [("from", "to"), ("source", "target"), ("start", "end"), ("node1", "node2"), ("起点", "终点")];
/// The kind of a text is told from this many lines.
const LINES_SAMPLED: usize = 40;
const LONGEST_LINE: usize = 1_000;

/// The lines that say something, each with its number.
fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().zip(1..).filter(|(line, _)| !line.chars().all(is_gap))
}

fn is_number(field: &str) -> bool {
    read_number(field).is_some()
}

/// What stands between separators. Quotation marks protect a name.
fn split(line: &str, is_separator: impl Fn(char) -> bool) -> Vec<String> {
    let (mut fields, mut is_quoted) = (vec![String::new()], false);
    for letter in line.chars() {
        match letter {
            '"' | '“' | '”' => is_quoted = !is_quoted,
            _ if !is_quoted && is_separator(letter) => fields.push(String::new()),
            _ => fields.last_mut().into_iter().for_each(|field| field.push(letter)),
        }
    }
    fields.iter().map(|field| field.trim().to_owned()).filter(|field| !field.is_empty()).collect()
}

/// One line, cut into its fields.
struct Row {
    line: usize,
    fields: Vec<String>,
    is_directed: bool,
}

impl Row {
    /// `None` for a comment.
    fn of((text, line): (&str, usize)) -> Option<Self> {
        let text: String = text.trim_start().chars().take(LONGEST_LINE).collect();
        if text.starts_with('#') || text.starts_with("//") {
            return None;
        }
        let delimiter = ['\t', ';', '；', ',', '，'].into_iter().find(|&it| text.contains(it));
        let arrow = ARROWS.into_iter().find(|(arrow, _)| text.contains(arrow));
        let text = arrow.map_or(text.clone(), |(arrow, _)| {
            text.replacen(arrow, &delimiter.unwrap_or(' ').to_string(), 1)
        });
        let mut fields = split(&text, |it| it.is_whitespace() || ",;:=()，；：、（）".contains(it));
        if fields.get(1).is_some_and(|field| field.chars().all(|it| DASHES.contains(&it))) {
            fields.remove(1);
        }
        // Where a spreadsheet has made the columns, a name may hold spaces and a number a comma.
        let is_plain = fields.len() == 2 || (fields.len() == 3 && is_number(&fields[2]));
        if let Some(delimiter) = delimiter.filter(|_| !is_plain) {
            fields = split(&text, |it| it == delimiter);
        }
        if let [pair] | [pair, _] = &fields[..]
            && fields.get(1).is_none_or(|it| is_number(it))
            && arrow.is_none()
        {
            let names: Vec<String> = split(pair, |it| DASHES.contains(&it));
            if names.len() == 2 {
                fields.splice(..1, names);
            }
        }
        let direction = arrow.and_then(|(_, is_forwards)| is_forwards);
        if direction == Some(false) && fields.len() > 1 {
            fields.swap(0, 1);
        }
        Some(Self { line, fields, is_directed: direction.is_some() })
    }

    fn has_weight(&self) -> bool {
        self.fields.len() == 3 && is_number(&self.fields[2])
    }

    fn is_heading(&self) -> bool {
        matches!(&self.fields[..], [a, b, ..] if HEADINGS.contains(&(&a.to_lowercase(), &b.to_lowercase())))
            && !self.has_weight()
    }

    /// `start`, `goal` or `node`, and the name that follows.
    fn keyword(&self) -> Option<(&'static str, String)> {
        let (first, rest) = self
            .fields
            .split_first()
            .filter(|_| !self.is_directed && !self.has_weight() && !self.is_heading())?;
        let keyword =
            ["start", "goal", "node"].into_iter().find(|it| first.eq_ignore_ascii_case(it))?;
        (!rest.is_empty()).then(|| (keyword, rest.join(" ")))
    }

    /// A capital H is the node that a lettered graph has after G.
    fn is_estimate(&self) -> bool {
        self.fields.len() == 3 && self.fields[0] == "h" && !self.is_directed
    }

    fn is_edge(&self) -> bool {
        self.keyword().is_none() && !self.is_estimate()
    }

    fn names(&self, name: &str) -> bool {
        match self.keyword() {
            Some((_, named)) => named == name,
            None => self
                .fields
                .iter()
                .take(2)
                .skip(usize::from(self.is_estimate()))
                .any(|field| field == name),
        }
    }

    fn unreadable(&self) -> Fault {
        fault!(
            "graph-line",
            "“{text}” cannot be read; an edge is two names and a weight, such as A B 4 or A -> B 4",
            text = excerpt(&self.fields.join(" "))
        )
    }
}

/// Refuses the lines that could be read in two ways.
fn check_clear(rows: &[Row]) -> Result<(), Fault> {
    if let Some(row) = rows.iter().find(|row| row.is_estimate())
        && rows.iter().any(|row| row.names("h"))
    {
        let fault = fault!(
            "graph-h-node",
            "a node is called h, so this line could be its edge or an estimate; put the other name first, or call the node H"
        );
        return Err(fault.on_line(row.line));
    }
    let (from_h, others): (Vec<&Row>, Vec<&Row>) =
        rows.iter().partition(|row| row.has_weight() && !row.is_directed && row.fields[0] == "H");
    let is_covered = |row: &&Row| {
        row.fields
            .iter()
            .take(2)
            .filter(|name| from_h.iter().any(|it| it.fields[1] == **name))
            .count()
            > 0
    };
    if from_h.len() > 2
        && others.iter().all(|row| !row.names("H"))
        && others.iter().any(|row| row.is_edge())
        && others.iter().filter(|row| row.is_edge() && !row.is_heading()).all(is_covered)
    {
        let fault = fault!(
            "graph-h-capital",
            "H could be a node or stand for estimates; write h for an estimate, or put H second in one of its edges"
        );
        return Err(fault.on_line(from_h[0].line));
    }
    // In `AB 4` or `A 4`, the number is a weight that has lost one of its names.
    let has_numbered_nodes = rows.iter().any(|row| {
        row.fields.first().is_some_and(|it| is_number(it))
            || row.has_weight() && is_number(&row.fields[1])
    });
    let lacks_name = |row: &&Row| {
        row.is_edge() && !row.is_directed && row.fields.len() == 2 && is_number(&row.fields[1])
    };
    match rows.iter().find(lacks_name).filter(|_| !has_numbered_nodes) {
        Some(row) => Err(row.unreadable().on_line(row.line)),
        None => Ok(()),
    }
}

fn read_graph(text: &str) -> Result<Board, Fault> {
    // Every edge may be listed from both of its ends.
    let most = 2 * (limits::GRAPH_EDGES + limits::GRAPH_NODES) + 3;
    let mut rows: Vec<Row> = lines(text)
        .filter_map(Row::of)
        .filter(|row| !row.fields.is_empty())
        .take(most + 1)
        .collect();
    if rows.len() > most {
        return Err(too_large());
    }
    let is_header = |row: &Row| {
        let is_alone = |name: &String| rows.iter().filter(|other| other.names(name)).count() == 1;
        let has_words = row.fields.len() > 2 && row.fields.iter().all(|it| !is_number(it));
        row.is_heading()
            || has_words
                && !row.is_directed
                && row.fields[..2].iter().all(is_alone)
                && rows.iter().any(Row::has_weight)
    };
    if let Some(index) = rows.iter().position(Row::is_edge).filter(|&index| is_header(&rows[index]))
    {
        rows.remove(index);
    }
    check_clear(&rows)?;

    let (mut board, mut names) = (Board::default(), BTreeSet::new());
    for row in &rows {
        let named = match (row.keyword(), &row.fields[..]) {
            (Some(("node", name)), _) => vec![name],
            _ if !row.is_edge() => Vec::new(),
            (_, [from, to] | [from, to, _]) => vec![from.clone(), to.clone()],
            _ => return Err(row.unreadable().on_line(row.line)),
        };
        for name in named.into_iter().filter(|name| names.insert(name.clone())) {
            board
                .add_node(Node { name, at: (0, 0), estimate: None })
                .map_err(|it| it.on_line(row.line))?;
        }
    }
    let mut seen = BTreeSet::new();
    for row in &rows {
        apply(row, &mut board, &mut seen).map_err(|fault| fault.on_line(row.line))?;
    }
    Ok(board)
}

/// An edge that is among those `seen`, from either end, counts once.
fn apply(row: &Row, board: &mut Board, seen: &mut BTreeSet<Edge>) -> Result<(), Fault> {
    let Board { kind: Kind::Graph(graph), start, goal, .. } = board else { return Ok(()) };
    let twice = |what: &str| {
        fault!("graph-twice", "“{what}” is given a second time, and differently", what = what)
    };
    match row.keyword() {
        Some(("node", _)) => {}
        Some((keyword, name)) => {
            let node = graph.find(&name)?;
            if if keyword == "start" { start } else { goal }
                .replace(node)
                .is_some_and(|before| before != node)
            {
                return Err(twice(keyword));
            }
        }
        None if row.is_estimate() => {
            let (node, estimate) =
                (graph.find(&row.fields[1])?, Edge::read_weight(&row.fields[2])?);
            if graph.nodes[node].estimate.replace(estimate).is_some_and(|before| before != estimate)
            {
                return Err(twice(&row.fields[..2].join(" ")));
            }
        }
        None => {
            let weight = row.fields.get(2).map_or(Ok(1.into()), |it| Edge::read_weight(it))?;
            let (from, to) = (graph.find(&row.fields[0])?, graph.find(&row.fields[1])?);
            let edge = Edge { from, to, weight, is_directed: row.is_directed };
            let (from, to) = if row.is_directed { (from, to) } else { edge.ends() };
            let edge = Edge { from, to, ..edge };
            if seen.insert(edge) {
                graph.add_edge(edge)?;
            }
        }
    }
    Ok(())
}

fn sampled_rows(text: &str) -> Vec<Row> {
    lines(text).take(LINES_SAMPLED).filter_map(Row::of).collect()
}

/// Whether some short line names the start or the goal. It may follow any number of edges.
fn names_an_end(text: &str) -> bool {
    let is_end =
        |row: Row| row.fields.len() <= 3 && matches!(row.keyword(), Some(("start" | "goal", _)));
    let could_be = |(line, _): &(&str, usize)| {
        line.trim_start_matches(is_gap).starts_with(['s', 'S', 'g', 'G'])
    };
    lines(text).take(4 * limits::GRAPH_EDGES).filter(could_be).filter_map(Row::of).any(is_end)
}

fn is_grid(text: &str) -> bool {
    let sampled =
        lines(text).take(LINES_SAMPLED).flat_map(|(line, _)| line.chars().take(LONGEST_LINE));
    let letters: String =
        sampled.filter(|&letter| !is_gap(letter)).collect::<String>().to_uppercase();
    let known = letters.matches(|it| ".#SG123456789".contains(it)).count();
    let has_ground = 4 * letters.matches(['.', '#']).count() >= known;
    let has_ends = ['S', 'G'].map(|end| letters.matches(end).count()) == [1, 1];
    known > 1
        && 5 * known >= 4 * letters.chars().count()
        && (has_ends || has_ground && !sampled_rows(text).iter().any(Row::has_weight))
}

/// A grid, or a graph that names its start or its goal.
pub(crate) fn read_if_certain(text: &str, may_lack_start: bool) -> Option<Result<Board, Fault>> {
    let is_graph = names_an_end(text)
        && sampled_rows(text)
            .iter()
            .any(|row| row.is_edge() && (2..=3).contains(&row.fields.len()));
    (is_graph || is_grid(text)).then(|| read_whole(text, may_lack_start))
}

/// A bare list of edges, which other formats have the first claim to.
pub(crate) fn read_if_likely(text: &str, may_lack_start: bool) -> Option<Result<Board, Fault>> {
    let rows = sampled_rows(text);
    let is_joined = |row: &Row| {
        row.fields.len() == 2
            && rows.iter().filter(|other| row.fields.iter().any(|it| other.names(it))).count() > 1
    };
    let edges = rows
        .iter()
        .filter(|row| {
            row.has_weight() || (row.is_directed && row.fields.len() == 2) || is_joined(row)
        })
        .count();
    (edges > 0 && 2 * edges >= rows.len()).then(|| read_whole(text, may_lack_start))
}

fn read_whole(text: &str, may_lack_start: bool) -> Result<Board, Fault> {
    let mut board = Board::from_text(text)?;
    if board.start.is_none() && !may_lack_start {
        let fault = match board.kind {
            Kind::Graph(_) => fault!(
                "graph-needs-start",
                "the graph that begins here has no start; add a line such as “start {name}”",
                name = (0..board.parts()).next().map_or("A".to_owned(), |first| board.name(first))
            ),
            Kind::Grid(_) => {
                fault!("grid-needs-start", "the grid that begins here has no start; put an S in it")
            }
        };
        return Err(fault.on_line(lines(text).next().map_or(1, |(_, line)| line)));
    }
    board.lay_out();
    Ok(board)
}

impl Board {
    /// A graph's nodes all stand on one spot until it is [laid out](Self::lay_out).
    pub fn from_text(text: &str) -> Result<Self, Fault> {
        if !names_an_end(text) && is_grid(text) {
            Grid::read(lines(text))
        } else {
            read_graph(text)
        }
    }

    /// All but the places of a graph's nodes.
    pub fn to_text(&self) -> String {
        match &self.kind {
            Kind::Grid(grid) => grid.rows(self).join("\n"),
            Kind::Graph(graph) => graph.lines(self).join("\n"),
        }
    }
}

impl Graph {
    fn lines(&self, board: &Board) -> Vec<String> {
        let name = |node: usize| match &self.nodes[node].name {
            plain if plain.chars().all(char::is_alphanumeric) => plain.clone(),
            other => format!("\"{other}\""),
        };
        let ends = [("start", board.start), ("goal", board.goal)].into_iter();
        let mut lines: Vec<String> =
            ends.filter_map(|(keyword, node)| Some(format!("{keyword} {}", name(node?)))).collect();
        for &Edge { from, to, weight, is_directed } in &self.edges {
            // A line that starts with h would be an estimate.
            let (from, to) = if !is_directed && name(from).eq_ignore_ascii_case("h") {
                (to, from)
            } else {
                (from, to)
            };
            lines.push(format!(
                "{} {}{} {weight}",
                name(from),
                if is_directed { "-> " } else { "" },
                name(to)
            ));
        }
        for (index, node) in self.nodes.iter().enumerate() {
            if self.edges.iter().all(|edge| edge.from != index && edge.to != index) {
                lines.push(format!("node {}", name(index)));
            }
            lines.extend(node.estimate.map(|estimate| format!("h {} {estimate}", name(index))));
        }
        lines
    }
}

//! Strongly connected components, by Tarjan's algorithm with a stack of its own.

use super::space::Space;

pub struct Components {
    /// The states, a component at a time. Mass flows only towards the front.
    pub states: Vec<u32>,
    /// Each state's component, counted from the front.
    pub of: Vec<u32>,
    /// Each state's place in `states`.
    pub place: Vec<u32>,
    /// For each component, whether no ending can be reached from it.
    pub trapped: Vec<bool>,
}

const OPEN: u32 = u32::MAX;

pub fn components(space: &Space) -> Components {
    let count = space.states.len();
    let mut found = Components {
        states: Vec::with_capacity(count),
        of: vec![OPEN; count],
        place: vec![0; count],
        trapped: Vec::new(),
    };
    let (mut rank, mut low, mut ranked) = (vec![0_u32; count], vec![0_u32; count], 0);
    let (mut waiting, mut path) = (Vec::new(), vec![(space.start, 0)]);
    while let Some((state, tried)) = path.pop() {
        if tried == 0 {
            ranked += 1;
            (rank[state], low[state]) = (ranked, ranked);
            waiting.push(state as u32);
        }
        let moves = space.stored(state);
        if let Some(&(to, _)) = moves.get(tried) {
            path.push((state, tried + 1));
            if rank[to as usize] == 0 {
                path.push((to as usize, 0));
            }
            continue;
        }
        let open = moves.iter().map(|(to, _)| *to as usize).filter(|&to| found.of[to] == OPEN);
        low[state] = open.map(|to| low[to]).fold(low[state], u32::min);
        if low[state] == rank[state] {
            let first = waiting.iter().rposition(|&it| it as usize == state).unwrap_or(0);
            let leads_out = |member: &u32| {
                space
                    .stored(*member as usize)
                    .iter()
                    .any(|(to, _)| found.trapped.get(found.of[*to as usize] as usize) == Some(&false))
            };
            let trapped = !space.finished(state) && !waiting[first..].iter().any(leads_out);
            for member in waiting.drain(first..) {
                found.of[member as usize] = found.trapped.len() as u32;
                found.place[member as usize] = found.states.len() as u32;
                found.states.push(member);
            }
            found.trapped.push(trapped);
        }
    }
    found
}

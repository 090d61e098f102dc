//! Drops the variables that simpler rules have left unread, and all that only they needed.
//!
//! A statement that gives a result is needed. So is whatever a needed statement stands in or reads,
//! and every update of a needed variable. One walk draws that graph, and a second, in the same
//! order, keeps what it reaches. So the time is linear.

use std::collections::HashMap;
use std::{mem, vec};

use super::{Block, Name, Statement};

pub fn tidy(body: &mut Block) {
    let mut graph = Graph::default();
    graph.add_block(body, None);
    graph.mark_needed();
    prune(body, &mut graph.nodes.into_iter());
}

/// A statement, or one of the variables of an [`Statement::Unpack`].
#[derive(Default)]
struct Node {
    needs: Vec<usize>,
    is_needed: bool,
    /// Whether it declares a variable that is set later.
    is_changed: bool,
}

#[derive(Default)]
struct Graph {
    nodes: Vec<Node>,
    /// The nodes that are needed for their own sake.
    roots: Vec<usize>,
    /// The latest declaration of each variable. A parameter has none.
    declarations: HashMap<Name, usize>,
}

impl Graph {
    fn add_block(&mut self, block: &Block, parent: Option<usize>) {
        for statement in &block.lines {
            let node = self.add_statement(statement, parent);
            for inner in statement.blocks() {
                self.add_block(inner, Some(node));
            }
        }
    }

    fn add_statement(&mut self, statement: &Statement, parent: Option<usize>) -> usize {
        // A loop reads its own counter, which an earlier loop's may share a name with.
        if let Statement::For(count) = statement {
            self.declarations.remove(&count.name);
        }
        let read = statement.exprs().into_iter().filter_map(|it| it.variable());
        let declarations = read.filter_map(|name| self.declarations.get(name).copied());
        let needs = declarations.chain(parent).collect();
        let node = self.add_node(needs);
        match statement {
            Statement::Comment(_) | Statement::If { .. } | Statement::While(..) => {}
            Statement::Let { name, .. } => self.declare(name, node),
            Statement::For(count) => self.declare(&count.name, node),
            Statement::Set(name, _) => match self.declarations.get(name) {
                Some(&declaration) => {
                    self.nodes[declaration].needs.push(node);
                    self.nodes[declaration].is_changed = true;
                }
                None => self.roots.push(node),
            },
            Statement::Unpack { names, .. } => {
                // The call may refuse its input.
                self.roots.push(node);
                for name in names.iter().flatten() {
                    let variable = self.add_node(Vec::new());
                    self.declare(name, variable);
                }
            }
            Statement::Return(_)
            | Statement::Say(_)
            | Statement::Refuse(_)
            | Statement::Forward(_)
            | Statement::Keep(_)
            | Statement::Open(_)
            | Statement::Store { .. } => self.roots.push(node),
        }
        node
    }

    fn add_node(&mut self, needs: Vec<usize>) -> usize {
        self.nodes.push(Node {
            needs,
            ..Node::default()
        });
        self.nodes.len() - 1
    }

    fn declare(&mut self, name: &Name, node: usize) {
        self.declarations.insert(name.clone(), node);
    }

    fn mark_needed(&mut self) {
        let mut waiting = mem::take(&mut self.roots);
        while let Some(at) = waiting.pop() {
            self.nodes[at].is_needed = true;
            waiting.append(&mut self.nodes[at].needs);
        }
    }
}

/// `nodes` are those of `block`, in the order in which they were added.
fn prune(block: &mut Block, nodes: &mut vec::IntoIter<Node>) {
    block.lines.retain_mut(|statement| {
        let node = nodes.next().unwrap_or_default();
        match statement {
            // It goes only with the block that it stands in.
            Statement::Comment(_) => return true,
            Statement::Let { is_changed, .. } => *is_changed = node.is_changed,
            Statement::Unpack { names, .. } => {
                for name in names.iter_mut().filter(|name| name.is_some()) {
                    if !nodes.next().unwrap_or_default().is_needed {
                        *name = None;
                    }
                }
            }
            Statement::If {
                test,
                then,
                otherwise,
            } => {
                prune(then, nodes);
                prune(otherwise, nodes);
                if then.lines.is_empty() && node.is_needed {
                    *test = test.not();
                    mem::swap(then, otherwise);
                    then.lift_only_test(test);
                }
            }
            Statement::While(_, body) => prune(body, nodes),
            Statement::For(count) => prune(&mut count.body, nodes),
            _ => {}
        }
        node.is_needed
    });
    // Python has no block of comments alone.
    if block
        .lines
        .iter()
        .all(|it| matches!(it, Statement::Comment(_)))
    {
        block.lines.clear();
    }
}

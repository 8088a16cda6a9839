//! The two stacks, and the loop that runs a program on them.

use std::cell::RefCell;
use std::rc::Rc;

use glam::DVec3;

use super::compile::{Op, Program};
use super::objects::{Object, Pairs};
use super::{MAX_NESTING, MAX_OBJECTS, MAX_STEPS, Model};
use crate::scene::{Mesh, Scene};
use crate::script::ScriptError;

/// On failure, a message that reads on from the word that failed.
pub(super) type Outcome<T = ()> = Result<T, String>;
pub(super) type Action = fn(&mut Machine) -> Outcome;
/// Shared, because `dup_obj` makes aliases.
pub(super) type Handle = Rc<RefCell<Object>>;

pub(super) struct Machine {
    numbers: Vec<f64>,
    objects: Vec<Handle>,
    loops: Vec<Loop>,
    returns: Vec<usize>,
    /// The operation being run.
    pub op: usize,
    pub pairs: Pairs,
    pub random: fastrand::Rng,
    /// Everything but the renderables.
    pub scene: Scene,
}

struct Loop {
    body: usize,
    index: u32,
    count: u32,
}

pub(super) fn execute(program: &Program) -> Result<Model, ScriptError> {
    let mut machine = Machine {
        numbers: Vec::new(),
        objects: Vec::new(),
        loops: Vec::new(),
        returns: Vec::new(),
        op: 0,
        pairs: Pairs::default(),
        random: fastrand::Rng::with_seed(0),
        scene: Scene { up: DVec3::NEG_Y, ..Scene::default() },
    };
    for _ in 0..=MAX_STEPS {
        let Some(&op) = program.ops.get(machine.op) else {
            return machine.finish(program);
        };
        machine.op = machine.step(op).map_err(|message| program.fault(machine.op, message))?;
    }
    let outermost_loop = machine.loops.first().map(|outermost| outermost.body - 1);
    let culprit = outermost_loop.unwrap_or(machine.op.min(program.ops.len() - 1));
    Err(program.fault(culprit, format!("runs past the limit of {MAX_STEPS} steps")))
}

/// Truncates a count. Rounding to 32 bits first makes `1 49 div 147 mul` three, not two.
pub(super) fn whole(count: f64) -> u32 {
    count as f32 as u32
}

impl Machine {
    /// Runs one operation and returns the next.
    fn step(&mut self, op: Op) -> Outcome<usize> {
        let next = self.op + 1;
        match op {
            Op::Push(value) => self.push(value)?,
            Op::Act(action) => action(self)?,
            Op::Skip { exit } => return Ok(exit),
            Op::Loop { exit } => {
                let [count] = self.pop()?;
                if count < 0.0 {
                    return Err(format!("cannot repeat {count} times"));
                } else if whole(count) == 0 {
                    return Ok(exit);
                }
                self.check_nesting()?;
                self.loops.push(Loop { body: next, index: 0, count: whole(count) });
            }
            Op::Repeat => {
                let innermost = self.loops.last_mut().expect("brackets are matched");
                innermost.index += 1;
                if innermost.index < innermost.count {
                    return Ok(innermost.body);
                }
                self.loops.pop();
            }
            Op::Call { body } => {
                self.check_nesting()?;
                self.returns.push(next);
                return Ok(body);
            }
            Op::Return => return Ok(self.returns.pop().expect("only a call enters a definition")),
        }
        Ok(next)
    }

    fn check_nesting(&self) -> Outcome {
        if self.loops.len() + self.returns.len() >= MAX_NESTING {
            return Err(format!("nests deeper than the limit of {MAX_NESTING} loops and calls"));
        }
        Ok(())
    }

    fn finish(mut self, program: &Program) -> Result<Model, ScriptError> {
        let top = self.objects.pop().ok_or_else(|| {
            program.fault_at_end(
                "the script leaves no object: make one with `box`, `prism` or `sphere`",
            )
        })?;
        let model = *top.borrow();
        self.scene.renderables = (self.pairs.flatten(model)).ok_or_else(|| {
            program.fault(model.made_by as usize, "makes an object that ends up beyond ±3.4e38")
        })?;

        self.objects.retain(|object| !Rc::ptr_eq(object, &top));
        let warning = self.objects.last().map(|nearest| {
            let left = match self.objects.len() {
                1 => "1 object is left under the top one".to_owned(),
                count => format!("{count} objects are left under the top one"),
            };
            let message =
                format!("makes an object that is not drawn: {left}; `merge` joins objects");
            program.fault(nearest.borrow().made_by as usize, message)
        });
        Ok(Model { scene: self.scene, warnings: warning.into_iter().collect() })
    }

    pub fn loop_index(&self) -> Option<u32> {
        self.loops.last().map(|innermost| innermost.index)
    }

    pub fn push(&mut self, value: f64) -> Outcome {
        if value.abs() > Mesh::MAX_COORDINATE {
            return Err("gives a number beyond ±3.4e38".to_owned());
        }
        push(&mut self.numbers, value, "numbers")
    }

    /// The top `N` numbers, top last.
    pub fn pop<const N: usize>(&mut self) -> Outcome<[f64; N]> {
        let values = *top(&mut self.numbers, "number")?;
        self.numbers.truncate(self.numbers.len() - N);
        Ok(values)
    }

    pub fn top_numbers<const N: usize>(&mut self) -> Outcome<&mut [f64; N]> {
        top(&mut self.numbers, "number")
    }

    pub fn push_object(&mut self, object: Object) -> Outcome {
        let object = Object { made_by: self.op as u32, ..object.checked()? };
        self.push_alias(Rc::new(RefCell::new(object)))
    }

    pub fn push_alias(&mut self, handle: Handle) -> Outcome {
        push(&mut self.objects, handle, "objects")
    }

    /// Copies of the top `N` objects, top last. Their aliases stay as they are.
    pub fn pop_objects<const N: usize>(&mut self) -> Outcome<[Object; N]> {
        let objects = self.top_objects::<N>()?.each_ref().map(|handle| *handle.borrow());
        self.objects.truncate(self.objects.len() - N);
        Ok(objects)
    }

    pub fn top_objects<const N: usize>(&mut self) -> Outcome<&mut [Handle; N]> {
        top(&mut self.objects, "object")
    }
}

fn push<T>(stack: &mut Vec<T>, entry: T, nouns: &str) -> Outcome {
    if stack.len() == MAX_OBJECTS {
        return Err(format!("overflows the stack, whose limit is {MAX_OBJECTS} {nouns}"));
    }
    stack.push(entry);
    Ok(())
}

fn top<'a, T, const N: usize>(stack: &'a mut [T], noun: &str) -> Outcome<&'a mut [T; N]> {
    let (held, plural) = (stack.len(), if N == 1 { "" } else { "s" });
    stack
        .last_chunk_mut()
        .ok_or_else(|| format!("needs {N} {noun}{plural}, but the stack holds {held}"))
}

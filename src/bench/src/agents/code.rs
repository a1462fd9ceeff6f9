//! An agent whose model writes programs, and revises them from their results. They run in Starlark, which can
//! reach nothing but the skills; variables last from one program to the next.

use super::text::text_of;
use bt_agent_actor::{Actor, Ending, GUIDANCE, History, StepStatus, Task};
use bt_agent_model::{Call, Model, Reply, Tool};
use serde_json::{Value as Json, json};
use starlark::any::ProvidesStaticType;
use starlark::environment::{Globals, GlobalsBuilder, LibraryExtension, Module};
use starlark::eval::Evaluator;
use starlark::starlark_module;
use starlark::syntax::{AstModule, Dialect};
use starlark::values::Value;
use std::cell::RefCell;
use std::convert::Infallible;
use std::sync::LazyLock;

const MAX_STEPS: u64 = 200_000;
const MAX_HEAP: usize = 32 << 20;
const MAX_FEEDBACK: usize = 3000;

const FORMAT: &str = "\
Reply with a Python program in one ``` block. It may use if, for and def, but no import, while, class or try.
Ids and choices are strings, as in navigate(\"table_1\") and finish(\"done\").
Every function returns a result with .ok, .code (why it failed), .text (what happened), .ids (objects found, best first) and .reads (text seen on the target).
You will be shown each call's result and whatever you print, and may then write another program. Variables keep their values. For example:
```python
if navigate(\"ladder_1\").ok and capture(\"ladder_1\").ok:
    finish(\"done\")
```";

static GLOBALS: LazyLock<Globals> = LazyLock::new(|| {
    GlobalsBuilder::extended_by(&[LibraryExtension::StructType]).with(host_functions).build()
});

/// Takes a function's name and its arguments. An error ends the program.
type HostFunction<'a> = &'a mut dyn FnMut(&str, Json, Json) -> Result<Json, String>;

#[derive(ProvidesStaticType)]
struct Host<'a>(RefCell<HostFunction<'a>>);

#[starlark_module]
fn host_functions(builder: &mut GlobalsBuilder) {
    fn call_host<'v>(
        name: &str,
        positional: Value<'v>,
        named: Value<'v>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<Json> {
        let host = eval
            .extra
            .and_then(|extra| extra.downcast_ref::<Host>())
            .ok_or(anyhow::anyhow!("no robot is attached"))?;
        (host.0.borrow_mut())(name, positional.to_json_value()?, named.to_json_value()?)
            .map_err(anyhow::Error::msg)
    }
}

pub struct CodeActor<'a> {
    pub model: &'a mut dyn Model,
    pub max_tokens: usize,
}

fn prelude(tools: &[Tool]) -> String {
    let define = |Tool { name, .. }: &Tool| {
        format!("def {name}(*args, **named):\n    return struct(**call_host({name:?}, args, named))\n")
    };
    tools.iter().map(define).collect::<String>()
        + "def print(*args):\n    call_host(\"print\", \" \".join([str(arg) for arg in args]), {})\n"
}

fn describe(tool: &Tool) -> String {
    let parameters: String = tool
        .parameters
        .iter()
        .map(|parameter| format!(" {}: {}.", parameter.name, parameter.description))
        .collect();
    format!("{}: {}{parameters}\n", tool.signature(), tool.description)
}

/// The first fenced block, closed or not, or else the whole reply.
fn program_in(reply: &str) -> &str {
    let block =
        reply.split("```").nth(1).map(|block| block.split_once('\n').map_or(block, |(_language, code)| code));
    block.unwrap_or(reply)
}

fn evaluate(module: &Module<'_>, program: &str, host: HostFunction<'_>) -> Result<(), String> {
    let dialect = Dialect {
        enable_load: false,
        enable_top_level_stmt: true,
        enable_f_strings: true,
        ..Dialect::Standard
    };
    let parsed =
        AstModule::parse("program", program.to_owned(), &dialect).map_err(|error| error.to_string())?;
    let host = Host(RefCell::new(host));
    let mut evaluator = Evaluator::new(module);
    evaluator.extra = Some(&host);
    evaluator
        .set_max_tick_count(MAX_STEPS)
        .and(evaluator.set_max_heap_size(MAX_HEAP))
        .map_err(|error| error.to_string())?;
    evaluator.eval_module(parsed, &GLOBALS).map(drop).map_err(|error| error.to_string())
}

/// One program's dealings with the task.
struct Session<'a, 'task> {
    task: &'a mut Task<'task>,
    log: String,
    has_called: bool,
    ending: Option<Ending>,
}

impl Session<'_, '_> {
    fn call(&mut self, name: &str, positional: Json, named: Json) -> Result<Json, String> {
        if name == "print" {
            if self.log.len() < MAX_FEEDBACK {
                self.log += &format!("{}\n", positional.as_str().unwrap_or_default());
            }
            return Ok(Json::Null);
        }
        let (tool, values) =
            (Tool::find(self.task.tools(), name)?, positional.as_array().cloned().unwrap_or_default());
        if values.len() > tool.parameters.len() {
            return Err(format!("too many arguments for {}", tool.signature()));
        }
        let by_place = tool.parameters.iter().map(|parameter| parameter.name.clone()).zip(values);
        let call = Call {
            skill: name.into(),
            args: by_place.chain(named.as_object().cloned().unwrap_or_default()).collect(),
        };
        self.has_called = true;
        let step = self.task.call(&call).map_err(|ending| self.ending.insert(ending).outcome.name())?;
        self.log += &format!("{} -> {}\n", call.render(self.task.tools()), step.feedback);
        let subject =
            step.args.get("target").and_then(Json::as_str).or(step.found.first().map(String::as_str));
        let reads = subject.and_then(|id| self.task.context().memory.get(id)?.text.as_ref());
        Ok(
            json!({"ok": step.status == StepStatus::Success, "code": step.code, "text": step.feedback, "ids": step.found, "reads": reads}),
        )
    }
}

impl Actor for CodeActor<'_> {
    fn act(&mut self, task: &mut Task<'_>) -> Result<Infallible, Ending> {
        let functions: String = task.tools().iter().map(describe).collect();
        let mut history = History::begin(
            self.model,
            task,
            format!("{GUIDANCE}\nThe skills are functions:\n{functions}{FORMAT}"),
        );
        Module::with_temp_heap(|module| {
            evaluate(&module, &prelude(task.tools()), &mut |_, _, _| Ok(Json::Null))
                .map_err(Ending::failed)?;
            loop {
                let reply = text_of(history.ask(self.model, task, Some(self.max_tokens))?, task.tools());
                let mut session = Session { task, log: String::new(), has_called: false, ending: None };
                let error = evaluate(&module, program_in(&reply), &mut |name, positional, named| {
                    session.call(name, positional, named)
                })
                .err();
                let Session { log, has_called, ending, .. } = session;
                ending.map_or(Ok(()), Err)?;
                let end = error.unwrap_or_else(|| "The program ended without finish.".into());
                if !has_called {
                    task.unusable(&format!("{reply}\n{end}"))?;
                }
                let cut = |text: &str| text.chars().take(MAX_FEEDBACK).collect::<String>();
                history.push(Reply::Text(reply), cut(&log) + &cut(&end));
            }
        })
    }
}

"""Bad input is refused before anything moves, with status 2 and its file, place and cause."""

import pytest
from harness.rig import call

NODES = ["agent", "motion_gate", "sim"]
MISSPELT = "format: 1\nobjects:\n  - {id: crate_1, label: crate, positon: [1, 0, 0]}\n"


def refusal(trial, process):
    assert trial.ends(process) == 2, process.log
    assert trial.robot.commands == []
    # The log's first line echoes every parameter, which must not pass for an explanation.
    return process.log[process.log.index("ERROR") :]


def launch(trial, executable, **parameters):
    if executable == "agent":
        trial.start_agent([call("finish", outcome="done")], **parameters)
        return trial.agent
    return trial.launch(executable, **parameters)


@pytest.mark.parametrize("executable", NODES)
def test_a_bad_scene(make, executable):
    trial = make()
    for scene, words in (
        (trial.write("misspelt.yaml", MISSPELT), ["misspelt.yaml", "line 3", "positon"]),
        (trial.folder / "absent.yaml", ["absent.yaml", "No such file"]),
        (trial.scene("mapless.yaml", map="lost_map.yaml"), ["lost_map.yaml"]),
    ):
        error = refusal(trial, launch(trial, executable, scene=scene))
        assert all(word in error for word in words), error


@pytest.mark.parametrize(
    ("executable", "parameters", "words"),
    [
        ("motion_gate", {"require_aproval": False}, ["require_aproval", "did you mean require_approval"]),
        ("motion_gate", {"require_approval": "no"}, ["require_approval", "boolean"]),
        ("motion_gate", {"estop_heartbeat": -1.0}, ["estop_heartbeat", "-1"]),
        ("motion_gate", {"robot": "gneric"}, ["gneric", "generic"]),
        ("agent", {"pose_source": "gps"}, ["pose_source", "gps", "odom"]),
        ("agent", {"skill_timeout": 0}, ["skill_timeout"]),
        ("agent", {"model": "/nowhere/model.gguf"}, ["/nowhere/model.gguf", "No such file"]),
        ("agent", {"model": "tinny"}, ["tinny", "tiny"]),
    ],
)
def test_a_bad_parameter(make, executable, parameters, words):
    trial = make()
    error = refusal(trial, launch(trial, executable, **parameters))
    assert all(word in error for word in words), error


def test_a_bad_model_file(make):
    trial = make()
    script = trial.write("calls.jsonl", '{"skill": "survey", "args": {}}\n{"skill": }\n')
    assert "calls.jsonl: line 2" in refusal(trial, launch(trial, "agent", model=f"script:{script}"))
    weights = trial.write("weights.gguf", "not weights")
    assert "weights.gguf" in refusal(trial, launch(trial, "agent", model=weights))


def test_the_agent_names_both_parameters_that_it_needs(make):
    trial = make()
    error = refusal(trial, trial.launch("agent"))
    assert "parameter scene is required" in error
    assert "parameter model is required" in error


def test_a_second_gate_on_the_same_state_folder(make):
    trial = make()
    trial.start_gate()
    trial.await_gate()
    assert "another gate" in refusal(trial, trial.launch("motion_gate"))

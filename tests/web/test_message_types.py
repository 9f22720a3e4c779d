from scripts import message_types


def test_the_scripts_have_the_current_message_types():
    written = message_types.FILE.read_text(encoding="utf-8")
    assert written == message_types.source(), "run python -m scripts.message_types"

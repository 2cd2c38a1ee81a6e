from decimal import Decimal

from tests.scene import refused


def test_the_token_is_shown_once(scene, http):
    project = scene("")
    answer = http.post(f"{project.url}/labelers", json={"id": "a", "price": 0.00000015})
    added = answer.json()
    assert (answer.status_code, added.pop("token")[:3]) == (201, "cs_")
    fresh = {"a": 0, "c": 0, "quality": 0.5, "active": True, "model": None, "away": False}
    fresh |= {"worked_at": None, "ban": None, "max_open_asks": None}
    fresh |= {"votes": 0, "seconds_per_vote": None, "paused": False}
    fresh |= {"gold": {"votes": 0, "right": 0, "value": None, "low": None, "high": None}}
    assert added == {"id": "a", "price": 1.5e-7, **fresh}
    assert http.get(f"{project.url}/labelers").json() == {"data": [added], "next": None}
    with refused(409, "labeler_exists"):
        project.admin.add_labeler(project.id, "a")


def test_labelers_page_in_the_order_of_registration(scene, http):
    project = scene("cab")
    first = http.get(f"{project.url}/labelers?limit=2").json()
    second = http.get(f"{project.url}/labelers?limit=2&cursor={first['next']}").json()
    assert [each["id"] for each in first["data"] + second["data"]] == ["c", "a", "b"]
    assert second["next"] is None


def test_a_price_can_be_set_and_cleared(scene):
    project = scene()
    project.admin.change_labeler(project.id, "a", price=Decimal("0.1"))
    assert project.admin.change_labeler(project.id, "a", active=False).price == Decimal("0.1")
    project.admin.change_labeler(project.id, "a", price=None)
    assert next(project.admin.labelers(project.id)).price is None


def test_deactivating_hands_the_ask_to_the_next_best(scene):
    project = scene("abcd")
    third = project.post("x").asks[2]
    project.admin.change_labeler(project.id, "a", active=False)
    assert project.item("x").asks == ["b", third, *set("cd") - {third}]
    with refused(409, "ask_withdrawn"):
        project.vote("x", a="yes")
    assert "a" not in project.post("y").asks
    project.admin.change_labeler(project.id, "a", active=True)
    assert "a" in project.post("z").asks


def test_an_item_that_awaited_only_the_leaver_ends(scene):
    project = scene()
    project.post("x")
    project.vote("x", a="yes", b="yes")
    project.admin.change_labeler(project.id, "a", active=False)
    assert project.item("x").asks == ["c"]
    project.admin.change_labeler(project.id, "c", active=False)
    assert project.item("x").decision.label == "yes"
    assert project.counts() == {"a": (1, 1), "b": (1, 1), "c": (0, 0)}


def test_untouched_items_go_back_to_the_queue_when_too_few_are_left(scene):
    project = scene()
    project.post_many(range(3))
    project.admin.change_labeler(project.id, "c", active=False)
    assert project.ids("queued") == ["0", "1", "2"]
    project.admin.add_labeler(project.id, "d")
    assert project.item("0").asks == ["a", "b", "d"]
    assert project.finish("0").status == "decided"
    project.check_books()


def test_replacing_the_whole_panel_decides_nothing_on_one_vote(scene):
    project = scene("abcde")
    project.post("x")
    project.vote("x", a="no")
    for labeler in "bcdea":
        project.admin.change_labeler(project.id, labeler, active=False)
    assert project.item("x").waiting.reason == "min_labelers"
    for labeler in "fgh":
        project.admin.add_labeler(project.id, labeler)
    item = project.finish("x")
    assert (item.decision.label, item.votes[0].labeler) == ("yes", "a")
    project.check_books()


def test_items_wait_while_everyone_on_their_list_is_deactivated(scene):
    project = scene()
    project.post("before", "ab")
    for labeler in "ab":
        project.admin.change_labeler(project.id, labeler, active=False)
    assert project.post("after", "ab").waiting.reason == "inactive_labelers"
    assert project.ids("queued") == ["before", "after"]
    project.admin.change_labeler(project.id, "b", active=True)
    assert [item.asks for item in project.check_books()] == [["b"], ["b"]]

def test_items_open_in_order_as_places_come_free(scene):
    project = scene(max_open_items=3)
    project.post_many(range(120))
    assert project.item("3").waiting.reason == "max_open_items"
    for number in range(115):
        project.finish(str(number))
        assert project.ids("open") == [str(number + ahead) for ahead in (1, 2, 3)]


def test_whom_to_ask_is_chosen_when_an_item_opens(scene):
    project = scene(max_open_items=1)
    project.post_many([1, 2])
    project.vote("1", a="no", b="yes", c="yes")
    assert project.item("2").asks == ["b", "c", "a"]


def test_items_wait_for_enough_labelers_and_say_so(scene, connect):
    project = scene("ab")
    item = project.post("x")
    assert (item.status, item.asks, item.waiting.reason) == ("queued", [], "min_labelers")
    assert "needs 3 active labelers (min_labelers) and has 2" in item.waiting.detail
    assert connect(project.tokens["a"]).next_ask(project.id).reason == "waiting_for_labelers"
    project.admin.add_labeler(project.id, "c")
    assert project.item("x").asks == ["a", "b", "c"]


def test_an_item_waits_for_everyone_on_its_list_and_holds_up_no_other(scene):
    project = scene("a")
    project.post_many(range(150))
    assert "'y', 'z'" in project.post("late", "ayz").waiting.detail
    assert project.post("ready", "a").asks == ["a"]
    project.admin.change_project(project.id, min_labelers=10)
    project.admin.add_labeler(project.id, "z")
    assert project.item("late").waiting.reason == "unknown_labelers"
    project.admin.add_labeler(project.id, "y")
    assert project.ids("open") == ["late", "ready"]


def test_a_long_backlog_that_came_before_its_labelers_opens_in_order(scene):
    project = scene("", max_open_items=1000)
    names = [str(n) for n in range(450)]
    project.admin.post_items(
        project.id, ({"id": name, "payload": {}, "labelers": list("abcd")} for name in names)
    )
    for labeler in "cadb":
        assert project.ids("open") == []
        project.admin.add_labeler(project.id, labeler)
    assert project.ids("open") == names


def test_an_items_own_list_is_its_whole_crowd(scene):
    project = scene("abcde")
    assert project.post("x", "eb").asks == ["b", "e"]
    assert project.vote("x", b="no", e="no").decision.reason == "settled"


def test_a_higher_limit_opens_more_at_once_and_a_lower_one_closes_none(scene):
    project = scene(max_open_items=1)
    project.post_many(range(5))
    assert project.admin.change_project(project.id, max_open_items=3).totals.open == 3
    assert project.admin.change_project(project.id, max_open_items=1).totals.open == 3
    project.finish("0")
    assert project.ids("open") == ["1", "2"]

from io import BytesIO

import pytest
from openpyxl import Workbook

from crowdsense.files.past_crowd import ReplayOptions
from crowdsense.schemas.files import GoldOptions, ItemOptions
from crowdsense.web import uploads
from tests.visitor import words

ITEMS = "id,text,answer\n1,Free prize,yes\n2,Lunch?,no\n"
VOTES = "item,labeler,label\n1,a,yes\n1,b,yes\n1,c,no\n"


def send(person, project, data, action="items", **options):
    files = {"file": ("some.csv", data if isinstance(data, bytes) else data.encode())}
    return person.send_form(f"/projects/{project.id}/files", action, files, **options)


def workbook(*names):
    book, saved = Workbook(), BytesIO()
    book.remove(book.active)
    for name in names:
        sheet = book.create_sheet(name)
        sheet.append(["id", "text"])
        sheet.append(["1", name])
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("model", [ItemOptions, GoldOptions, ReplayOptions])
def test_every_option_of_the_readers_has_a_field(model):
    assert uploads.fields(model).keys() == model.model_fields.keys()


def test_an_upload_says_what_it_added_and_what_comes_next(scene, visitor):
    project, person = scene("a", hidden_fields=["answer"]), visitor()
    answer = send(person, project, ITEMS)
    assert "2 items added. The id is in 'id'." in words(answer)
    assert "Fields of these items text answer hidden" in words(answer)
    assert f'href="/projects/{project.id}/settings#task"' in answer.text
    assert f'href="/projects/{project.id}/invite">Invite labelers' in answer.text
    for name in "bc":
        project.admin.add_labeler(project.id, name)
    again = words(send(person, project, ITEMS + "3,Hello,no\n"))
    assert "1 item added. 2 were already there." in again
    assert "Go to the overview" in again
    assert "Invite labelers" not in again


def test_fields_that_only_later_items_have_are_named_but_not_by_the_api(scene, visitor, http):
    project, data = scene(), '{"id": 1, "text": "a"}\n{"id": 2, "text": "b", "hint": "no"}\n'
    assert "Fields of these items text hint" in words(send(visitor(), project, data))
    answer = http.post(f"{project.url}/import/items", content=data)
    assert answer.json().keys() == {"created", "existing", "notes"}


def test_a_refusal_lists_the_lines_and_stores_nothing(scene, visitor):
    project = scene()
    answer = send(visitor(), project, "id,text\n1,a\n1,b\n,c\n")
    assert answer.status_code == 422
    assert "line 3: The id '1' is on line 2 too" in words(answer)
    assert "line 4: The item has no id." in words(answer)
    assert '<details class="fold" open>' not in answer.text
    assert [*project.admin.items(project.id)] == []


def test_a_form_without_a_file_asks_for_one(scene, visitor):
    answer = visitor().send_form(f"/projects/{scene().id}/files", "items")
    assert (answer.status_code, "Choose a file." in words(answer)) == (422, True)


@pytest.mark.parametrize(
    ("data", "field", "label", "value"),
    [
        ("sku,words\n7,a\n", "id_column", "Id column", "sku"),
        ("sku,words\n7,a\n", "make_ids", "Make ids", "true"),
        ("id;text\r\n1;café\r\n".encode("cp1252"), "encoding", "Encoding", "windows-1252"),
        (workbook("May", "June"), "sheet", "Sheet", "June"),
        ('id\ttext\n1\t"Quoted, he said\n2\tb\n', "plain_quotes", "Plain quotes", "true"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isidentifier() else "",
)
def test_a_refusal_names_the_field_that_mends_it(scene, visitor, data, field, label, value):
    by_form, by_api, person = scene(), scene(), visitor()
    answer = send(person, by_form, data)
    assert f"“{label}”" in words(answer)
    assert "in the API" not in words(answer)
    fold = answer.text.partition('<details class="fold" open>')[2].partition("</details>")[0]
    assert f'name="{field}"' in fold
    assert send(person, by_form, data, **{field: value}).status_code == 200
    file = BytesIO(data if isinstance(data, bytes) else data.encode())
    by_api.admin.import_items(by_api.id, file, **{field: value})
    stored = [[(i.id, i.payload) for i in p.admin.items(p.id)] for p in (by_form, by_api)]
    assert stored[0] == stored[1] != []


def test_several_columns_are_skipped_one_to_a_line(scene, visitor):
    project = scene()
    send(visitor(), project, 'id,text,"a, b",c\n1,x,y,z\n', skip_column="a, b\r\n\r\nc\r\n")
    assert project.item("1").payload == {"text": "x"}


def test_past_votes_warm_up_the_labelers(scene, visitor):
    project, person = scene(), visitor()
    refused = send(person, project, VOTES + "2,a,NA\n", "votes")
    assert "Set “Missing vote” to 'NA'" in words(refused)
    assert 'id="past-votes" open' in refused.text
    answer = send(person, project, VOTES + "2,a,NA\n", "votes", missing="'NA'")
    assert "3 past votes added. 3 labelers warmed up." in words(answer)
    assert project.counts() == {"a": (1, 1), "b": (1, 1), "c": (0, 1)}


def test_each_role_sees_only_what_it_can_use(scene, visitor):
    project = scene("")
    requester, viewer = (
        visitor(project.admin.issue_token(role, project.id).token)
        for role in ("requester", "viewer")
    )
    shown = words(send(requester, project, ITEMS))
    assert "2 items added." in shown
    assert not any(text in shown for text in ("Import votes", "Invite labelers", "Hide some"))
    shown = viewer.read(f"/projects/{project.id}/files")
    assert "Download decisions" in shown
    assert not any(text in shown for text in ("Upload items", "Import votes"))


def test_downloads_are_the_exports_of_the_api(scene, visitor, http):
    project = scene()
    viewer = visitor(project.admin.issue_token("viewer", project.id).token)
    project.post_many(range(3))
    project.finish("1")
    address = f"/projects/{project.id}/files/download"
    for what, query in [
        ("decisions", {}),
        ("decisions", {"status": "decided", "format": "jsonl"}),
        ("votes", {"format": "jsonl"}),
        ("labelers", {"format": "csv"}),
    ]:
        ours = viewer.get(address, params={"what": what, **query})
        theirs = http.get(f"{project.url}/export/{what}", params=query)
        assert (ours.status_code, ours.content) == (200, theirs.content)
        assert ours.headers["content-disposition"] == theirs.headers["content-disposition"]
    for query in ({"what": "tokens"}, {"format": "pdf"}, {"what": "votes", "status": "open"}):
        assert viewer.get(address, params=query).status_code == 422
    assert visitor().get("/projects/nowhere/files/download").status_code == 404


def test_a_column_of_answers_under_another_name_is_settled_in_the_form(scene, visitor):
    taken, kept, person, data = scene(), scene(), visitor(), "id,text,truth\n1,a,yes\n2,b,\n"
    assert "Set “Gold column” to its name" in words(send(person, taken, data))
    assert "Gold items: 1 of 2." in words(send(person, taken, data, gold_column="truth"))
    send(person, kept, data, gold_column="''")
    assert (kept.item("1").gold, kept.item("1").payload["truth"]) == (None, "yes")


def test_known_answers_for_a_number_project(scene, visitor):
    project, person = scene(labels=(), kind="number", scale={"min": 0, "max": 9}), visitor()
    project.post_many("12")
    assert "1,judge-a,9 1,judge-b,9 1,judge-c,0" in person.read(f"/projects/{project.id}/files")
    refused = send(person, project, "id,gold\n1,0\n2,NA\n", "gold")
    assert "set “Missing answer” to it" in words(refused)
    assert 'id="known-answers" open' in refused.text
    answer = send(person, project, "id,gold\n1,0\n2,NA\n", "gold", missing="NA")
    assert "1 item made gold." in words(answer)
    assert project.item("1").gold == 0


def test_only_a_pair_project_offers_candidates_and_a_ranking(scene, visitor):
    project, person = scene(labels=(), kind="pair"), visitor()
    shown = words(send(person, project, "name\ntea\ncoffee\n", "candidates", comparisons="3"))
    assert "2 candidates added. The budget is 3 comparisons." in shown
    offers, other = ("Upload candidates", "Download ranking"), scene()
    assert all(text in shown for text in offers)
    assert not any(text in person.read(f"/projects/{other.id}/files") for text in offers)

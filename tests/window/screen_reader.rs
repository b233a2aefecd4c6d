//! The shape of the tree that a screen reader walks.

use egui::accesskit::Live;
use egui::{Key, Role};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::user::User;

/// The nodes with this role anywhere inside another.
fn inside<'a>(parent: &Node<'a>, role: Role) -> Vec<Node<'a>> {
    let has_role = |node: &Node| node.accesskit_node().role() == role;
    parent.children_recursive().filter(has_role).collect()
}

fn name(node: &Node) -> String {
    node.accesskit_node().label().unwrap()
}

#[test]
fn the_answer_is_announced() {
    let user = User::new();
    let answer = user.window.get_by_role(Role::Status);
    assert_eq!(answer.accesskit_node().live(), Live::Polite);
}

#[test]
fn the_window_is_named_as_its_title() {
    let mut user = User::new();
    assert_eq!(user.window.root().accesskit_node().role(), Role::Window);
    assert_eq!(name(&user.window.root()), "Sample - Quadrille");
    user.click("A1");
    assert_eq!(name(&user.window.root()), "Sample (unsaved) - Quadrille");
}

#[test]
fn each_dialog_is_named_and_modal_and_holds_its_buttons() {
    for (item, title) in [
        (["File", "New puzzle…"], "New puzzle"),
        (["File", "Open…"], "Open a puzzle file"),
        (["File", "Save as…"], "Save the puzzles"),
        (["File", "Export answers…"], "Export the answers"),
        (["File", "Check my output…"], "Check my output"),
        (["Help", "Rules and shortcuts"], "Rules and shortcuts"),
    ] {
        let mut user = User::new();
        user.choose(&item);
        let dialog = user.window.get_by_role(Role::Dialog);
        assert_eq!(name(&dialog), title);
        assert!(dialog.accesskit_node().is_modal(), "{title}");
        assert!(!inside(&dialog, Role::Button).is_empty(), "{title}");
        user.key(Key::Escape);
        assert!(user.names(Role::Dialog).is_empty(), "{title}");
    }
}

#[test]
fn the_tabs_are_in_a_list_that_says_which_is_shown() {
    let user = User::at_numbers();
    let list = user.window.get_by_role(Role::TabList);
    assert_eq!(name(&list), "Puzzles");
    let tabs = inside(&list, Role::Tab);
    assert_eq!(tabs.len(), 2);
    assert_eq!(name(&tabs[0]), "Flip Game");
    assert_eq!(tabs[0].accesskit_node().is_selected(), Some(false));
    assert_eq!(name(&tabs[1]), "Number Board");
    assert_eq!(tabs[1].accesskit_node().is_selected(), Some(true));
}

#[test]
fn both_boards_are_grids_of_rows_of_cells() {
    for (text, height) in [("2 3\nbww\nwwb\n", 2), ("8 . .\n. 5 .\n. . .\n", 3)] {
        let user = User::pasting(text);
        let grid = user.window.get_by_role(Role::Grid);
        let rows = inside(&grid, Role::Row);
        assert_eq!(rows.len(), height);
        for (index, row) in rows.iter().enumerate() {
            let cells = inside(row, Role::GridCell);
            assert_eq!(cells.len(), 3);
            assert!(name(&cells[2]).starts_with(&format!("C{},", index + 1)));
        }
    }
}

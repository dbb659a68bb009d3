package org.goconform.runner.reduce;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/**
 * Mends what an edit leaves behind and Go refuses: uses of names that are gone, and variables and
 * labels that nothing uses. It goes by spelling; the type checker has the last word.
 */
final class Tidy {
  private final Set<String> declaredBefore;

  Tidy(Node before) {
    declaredBefore = declared(before);
  }

  Node mend(Node edited) {
    Node file = edited;
    Set<String> gone = new HashSet<>();
    while (true) {
      Set<String> missing = new HashSet<>(declaredBefore);
      missing.removeAll(declared(file));
      if (!gone.addAll(missing)) {
        return withoutLoosePragmas(file.rewrite(Tidy::withoutUnused));
      }
      file = file.rewrite(node -> withoutUsersOf(gone, node));
    }
  }

  private static Node withoutLoosePragmas(Node file) {
    Deque<Node> kept = new ArrayDeque<>();
    for (int i = file.children().size() - 1; i >= 0; i--) {
      if (!file.child(i).is(Kind.PRAGMA) || (!kept.isEmpty() && kept.peek().is(Kind.FUNC))) {
        kept.push(file.child(i));
      }
    }
    return file.withChildren(List.copyOf(kept));
  }

  private static Set<String> declared(Node file) {
    Set<String> names = new HashSet<>();
    file.visit(
        node -> {
          if (Trees.declaresVariables(node) || node.is(Kind.CONST) || node.is(Kind.FIELD)) {
            node.items(0).forEach(name -> names.add(name.text()));
          } else if (node.is(Kind.TYPE) || node.is(Kind.FUNC)) {
            names.add(node.child(0).text());
          } else if (node.is(Kind.TYPE_SWITCH)) {
            names.add(node.child(1).text());
          }
        });
    names.remove("_");
    return names;
  }

  private static Node withoutUsersOf(Set<String> gone, Node node) {
    if (!node.is(Kind.BLOCK) && !node.is(Kind.FILE) && !node.is(Kind.GROUP)) {
      return node;
    }
    Predicate<Node> isGone = each -> each.is(Kind.NAME) && gone.contains(each.text());
    return node.withChildren(
        node.children().stream().filter(child -> !child.contains(isGone)).toList());
  }

  private static Node withoutUnused(Node node) {
    if (node.is(Kind.BLOCK)) {
      return withoutUnusedLocals(node);
    }
    if (node.is(Kind.RANGE) && Trees.declaresVariables(node)) {
      Set<String> read = new HashSet<>();
      addNames(node.child(2), read, new HashSet<>());
      List<Node> targets = new ArrayList<>(blanked(node.items(0), read));
      while (!targets.isEmpty() && targets.get(targets.size() - 1).equals(Trees.BLANK)) {
        targets.remove(targets.size() - 1);
      }
      return node.withChild(0, Trees.list(targets)).withText(targets.isEmpty() ? "" : ":=");
    }
    Predicate<Node> branches =
        each -> (each.is(Kind.BREAK) || each.is(Kind.CONTINUE)) && each.text().equals(node.text());
    return node.is(Kind.LABELED) && !node.contains(branches) ? node.child(0) : node;
  }

  /** Walks backwards, so that the names that come after each declaration are known. */
  private static Node withoutUnusedLocals(Node block) {
    Set<String> read = new HashSet<>();
    Set<String> mentioned = new HashSet<>();
    Deque<Node> kept = new ArrayDeque<>();
    for (int i = block.children().size() - 1; i >= 0; i--) {
      Node statement = block.child(i);
      if (Trees.declaresVariables(statement) && !statement.is(Kind.RANGE)) {
        // Blanking one of several pairs would make another kind of assignment of it.
        boolean pairs = statement.items(statement.children().size() - 1).size() > 1;
        List<Node> names = pairs ? statement.items(0) : blanked(statement.items(0), mentioned);
        names.stream()
            .filter(name -> !name.equals(Trees.BLANK) && !read.contains(name.text()))
            .forEach(name -> kept.addFirst(Trees.discard(name)));
        statement = statement.withChild(0, Trees.list(names));
        if (names.stream().allMatch(Trees.BLANK::equals)) {
          if (statement.is(Kind.VAR) && statement.items(2).isEmpty()) {
            continue;
          }
          statement = statement.is(Kind.ASSIGN) ? statement.withText("=") : statement;
        }
      }
      kept.addFirst(statement);
      addNames(statement, read, mentioned);
    }
    return block.withChildren(List.copyOf(kept));
  }

  private static List<Node> blanked(List<Node> names, Set<String> used) {
    return names.stream().map(name -> used.contains(name.text()) ? name : Trees.BLANK).toList();
  }

  /** To Go, a variable that is only assigned to, or named in a directive, is not used. */
  private static void addNames(Node node, Set<String> read, Set<String> mentioned) {
    if (node.is(Kind.NAME)) {
      read.add(node.text());
      mentioned.add(node.text());
    } else if (node.kind().isDirective()) {
      node.children().forEach(child -> addNames(child, new HashSet<>(), mentioned));
    } else if (Trees.declaresVariables(node) || (node.text().equals("=") && !node.is(Kind.TYPE))) {
      for (Node target : node.items(0)) {
        addNames(target, target.is(Kind.NAME) ? new HashSet<>() : read, mentioned);
      }
      node.from(1).forEach(child -> addNames(child, read, mentioned));
    } else {
      node.children().forEach(child -> addNames(child, read, mentioned));
    }
  }
}

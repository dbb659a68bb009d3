package org.goconform.reference.judge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.goconform.reference.hooks.MapLoop;
import org.goconform.reference.hooks.Piece;
import org.goconform.reference.values.Doubt;

/** What the iterations of one range print, to be matched against the output in any order. */
final class Shuffle {
  private final Attempt attempt;
  private final List<List<Console.Print>> iterations = new ArrayList<>();

  private final MapLoop body;

  Shuffle(Attempt attempt, MapLoop body) {
    this.body = body;
    this.attempt = attempt;
  }

  void nextIteration() {
    List<Console.Print> prints = new ArrayList<>(1);
    iterations.add(prints);
    attempt.console.hold(prints);
  }

  /** Prints the iterations in the order that the target seems to have had them. */
  void release() {
    Console console = attempt.console;
    console.hold(null);
    // By the text where it is exact, and otherwise by the pieces.
    Map<Object, Deque<List<Console.Print>>> waiting = new LinkedHashMap<>();
    Set<Integer> lengths = new TreeSet<>();
    Set<List<Piece>> loose = new LinkedHashSet<>();
    for (List<Console.Print> prints : iterations) {
      List<Piece> pieces = prints.stream().flatMap(print -> print.pieces().stream()).toList();
      Object key = pieces;
      if (pieces.stream().allMatch(piece -> piece.form() == Piece.Form.EXACT)) {
        String text = Console.text(pieces);
        if (text.isEmpty()) {
          continue;
        }
        lengths.add(text.length());
        key = text;
      } else if (pieces.stream().anyMatch(piece -> piece.value() instanceof Doubt)) {
        throw Doubt.ANY;
      } else {
        loose.add(pieces);
      }
      waiting.computeIfAbsent(key, first -> new ArrayDeque<>(1)).add(prints);
    }
    while (!waiting.isEmpty()) {
      List<Object> fitting = new ArrayList<>(1);
      lengths.stream()
          .map(console::textAhead)
          .filter(waiting::containsKey)
          .distinct()
          .forEach(fitting::add);
      loose.stream().filter(console::comesNext).forEach(fitting::add);
      Object key =
          fitting.isEmpty()
              ? waiting.keySet().iterator().next()
              : fitting.get(attempt.choose(fitting.size()));
      Deque<List<Console.Print>> equal = Objects.requireNonNull(waiting.get(key));
      equal.pop().forEach(print -> body.print(print.line(), print.pieces()));
      if (equal.isEmpty()) {
        waiting.remove(key);
        loose.remove(key);
      }
    }
  }
}

package org.goconform.reference.machine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Supplier;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.Named;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** A panic on its way up the call stack, or the end of a goroutine by {@code runtime.Goexit}. */
public final class Panic extends RuntimeException {
  /** What is left open where a program looks into the message of a run-time panic. */
  public static final String TEXT = "the text of a run-time panic";

  private static final long serialVersionUID = 1;

  public final int line;

  /** Holds the argument of {@code panic}; null for a run-time panic, which has only its text. */
  private final transient @Nullable Place value;

  /** Null for an exit. It may call a method of the program's. */
  private final transient @Nullable Supplier<String> text;

  /** The one whose deferred call raised this. */
  private @Nullable Panic earlier;

  private boolean recovered;

  public Panic(@Nullable Supplier<String> text, @Nullable Place value, int line) {
    super(null, null, false, false);
    this.text = text;
    this.value = value;
    this.line = line;
  }

  Panic(RuntimePanic fault, int line) {
    this(fault::getMessage, null, line);
  }

  public boolean isRecovered() {
    return recovered;
  }

  boolean isExit() {
    return text == null;
  }

  public Value recover(Run run) {
    recovered = true;
    if (value == null) {
      String message = Objects.requireNonNull(text).get();
      return run.memory.box(Named.RUNTIME_ERROR, run.strings.constant(message));
    }
    return run.take(value);
  }

  /** This, in the place of one that it has cut short. */
  Panic after(@Nullable Panic aborted) {
    Panic first = this;
    while (first.earlier != null) {
      first = first.earlier;
    }
    first.earlier = aborted;
    return this;
  }

  /** The exit that goes on once this is recovered, if there is one. */
  @Nullable Panic interruptedExit() {
    Panic panic = earlier;
    while (panic != null && !panic.isExit()) {
      panic = panic.earlier;
    }
    return panic;
  }

  /** What gc says when the program dies of it: a line for each panic under way, oldest first. */
  String report() {
    Deque<String> lines = new ArrayDeque<>();
    String later = null;
    for (Panic panic = this; panic != null; panic = panic.earlier) {
      if (panic.text != null) {
        String said = panic.text.get();
        boolean again = panic.recovered && said.equals(later);
        if (again) {
          lines.pop();
        }
        String note = again ? " [recovered, repanicked]" : panic.recovered ? " [recovered]" : "";
        lines.push("panic: " + said + note);
        later = said;
      }
    }
    return String.join("\n\t", lines);
  }
}

package org.goconform.reference.machine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import org.goconform.reference.hooks.Numeral;
import org.goconform.reference.hooks.Piece;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;
import org.goconform.spec.values.Spread;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * Where a run's text goes. Some text is free in form, such as an address. While the library drafts
 * a line, such text is noted, and is found again in what it writes. Anywhere else the program could
 * look into it, and the outcome is left open.
 */
public final class Output {
  private static final String ADDRESS = "an address";

  /** Addresses are shown where gc has its heap. */
  private static final long HEAP_64 = 0xc0_0000_0000L;

  private final Run run;
  private final Map<Value, Long> identities = new HashMap<>(0);

  @Nullable Draft draft;
  private String silence = "";

  /** One call of a printing function. */
  static final class Draft {
    final List<Piece> loose = new ArrayList<>(0);

    /** Takes what is written, if that is only a part of a line. */
    final @Nullable List<Piece> taken;

    Draft(@Nullable List<Piece> taken) {
      this.taken = taken;
    }
  }

  Output(Run run) {
    this.run = run;
  }

  public void print(int line, List<Piece> pieces) {
    if (!silence.isEmpty()) {
      throw new Halt(Ending.NOT_RUN, silence);
    }
    if (run.scheduler != null) {
      run.scheduler.beforePrinting(pieces);
    }
    run.observer.print(line, pieces);
  }

  /** Has output refused for a reason, or with "" taken again. Gives the reason before. */
  public String silence(String reason) {
    String before = silence;
    silence = reason;
    return before;
  }

  /** Prints for the library. */
  public void write(String bytes) {
    List<Piece> pieces = List.of(Piece.exact(bytes));
    if (draft != null && !draft.loose.isEmpty()) {
      pieces = split(bytes, draft.loose);
      draft.loose.clear();
    }
    if (draft != null && draft.taken != null) {
      draft.taken.addAll(pieces);
    } else {
      print(run.line, pieces);
    }
  }

  /** Runs a printing function of the library. What it writes goes to the list, if there is one. */
  public <T> T drafting(@Nullable List<Piece> taken, Supplier<T> printer) {
    if (draft != null && taken == null) {
      return printer.get();
    }
    Draft own = new Draft(taken);
    T result = under(own, printer);
    if (!own.loose.isEmpty()) {
      leaveOpen(own.loose.get(0));
    }
    return result;
  }

  /** Runs code of the program's own, which the library has called. */
  public <T> T aside(Supplier<T> code) {
    return under(null, code);
  }

  private <T> T under(@Nullable Draft inner, Supplier<T> code) {
    Draft outer = draft;
    draft = inner;
    try {
      return code.get();
    } finally {
      draft = outer;
    }
  }

  /** The text of a float, which may be that of any value in its spread. */
  public String number(Value.Real x, boolean single, DoubleFunction<String> format) {
    String usual = format.apply(x.value());
    Spread spread = x.spread();
    if (spread == null || spread.settles()) {
      return usual;
    }
    if (!spread.isBounded()) {
      run.leaveOpen(Floats.ROUNDING);
      return usual;
    }
    Numeral numeral =
        new Numeral(x.value() + spread.below(), x.value() + spread.above(), single, format);
    return numeral.isAlways(usual) ? usual : loose(new Piece(usual, Piece.Form.NUMERAL, numeral));
  }

  /** The text of where a pointer, slice, map, channel or function points. */
  public String address(Type type, Value value) {
    if (type.isFunction() ? value == Value.Func.NIL : run.memory.isNil(type, value)) {
      return "0x0";
    }
    boolean opaque = type.isFunction() || type.isMap() || type.isChannel();
    long address =
        opaque
            ? identities.computeIfAbsent(value, first -> (identities.size() + 1L) * Long.SIZE)
            : run.probes.address(type, value);
    long base = run.target.word() == WordSize.BITS_64 ? HEAP_64 : 0;
    return loose(new Piece("0x" + Long.toHexString(base + address), Piece.Form.ADDRESS, null));
  }

  /** Notes that the library has taken the text of a run-time panic. */
  public void errorText(Value text) {
    if (run.arbiter != null) {
      loose(new Piece(run.strings.bytes(text), Piece.Form.WORDS, null));
    }
  }

  private String loose(Piece piece) {
    if (draft == null) {
      leaveOpen(piece);
    } else if (run.arbiter != null) {
      draft.loose.add(piece);
    }
    return piece.text();
  }

  private void leaveOpen(Piece piece) {
    run.leaveOpen(
        piece.form() == Piece.Form.NUMERAL
            ? Floats.ROUNDING
            : piece.form() == Piece.Form.ADDRESS ? ADDRESS : Panic.TEXT);
  }

  /** Cuts a text at its loose pieces, provided that there is only one way to. */
  private List<Piece> split(String text, List<Piece> loose) {
    int[] starts = new int[loose.size()];
    for (int i = 0, from = 0; i < starts.length; i++) {
      starts[i] = text.indexOf(loose.get(i).text(), from);
      if (starts[i] < 0) {
        leaveOpen(loose.get(i));
        return List.of(Piece.exact(text));
      }
      from = starts[i] + loose.get(i).text().length();
    }
    Deque<Piece> pieces = new ArrayDeque<>();
    int end = text.length();
    for (int i = starts.length - 1; i >= 0; i--) {
      Piece piece = loose.get(i);
      if (text.lastIndexOf(piece.text(), end - piece.text().length()) != starts[i]) {
        leaveOpen(piece);
        return List.of(Piece.exact(text));
      }
      pieces.push(Piece.exact(text.substring(starts[i] + piece.text().length(), end)));
      pieces.push(piece);
      end = starts[i];
    }
    pieces.push(Piece.exact(text.substring(0, end)));
    return List.copyOf(pieces);
  }
}

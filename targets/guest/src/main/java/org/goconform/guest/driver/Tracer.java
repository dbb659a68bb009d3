package org.goconform.guest.driver;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import org.goconform.guest.machine.Crash;
import org.goconform.guest.machine.RuntimeCall;
import org.goconform.guest.machine.Watchable;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.RuntimePanic;
import org.jspecify.annotations.Nullable;

/** Writes a line for each call that compiled code makes into the runtime. */
public final class Tracer {
  private static final int ARGUMENT_REGISTERS = 4;
  private static final int LONGEST_STRING = 40;

  /** In place of the results of an entry point that goes on to run the program's own code. */
  private static final String HANDS_ON = "...";

  private final Watchable machine;
  private final Consumer<RuntimeCall> calls;
  private final IntSupplier printed;

  /** The driver's types stand for all of their shape, so their own names would mislead. */
  private final boolean shapes;

  /** The call that is under way. Those that it makes in turn are the runtime's own business. */
  private @Nullable String open;

  private Tracer(Watchable machine, IntSupplier printed, Consumer<RuntimeCall> calls) {
    this.machine = machine;
    this.printed = printed;
    this.calls = calls;
    shapes = machine.address("driver.Operands").isPresent();
  }

  /**
   * Starts to trace the entry points that {@code entry-points.txt} lists.
   *
   * @param printed gives the length of the program's output so far
   */
  public static void start(Watchable machine, IntSupplier printed, Consumer<RuntimeCall> calls) {
    new Tracer(machine, printed, calls).watchAll();
  }

  private void watchAll() {
    // A runtime may give one function several names; the first in the table stands for them.
    Set<Integer> seen = new HashSet<>();
    for (String line : DriverSource.table("entry-points.txt")) {
      String[] parts = line.split("\\s*[()]\\s*", -1);
      for (String name : parts[0].split(" ", -1)) {
        String symbol = name.startsWith("__") ? name : "runtime." + name;
        machine.address(symbol).stream()
            .filter(function -> !Crash.isMissing(function) && seen.add(function))
            .forEach(
                function ->
                    machine.watch(
                        function, words -> enter(symbol, function, parts[1], parts[2], words)));
      }
    }
  }

  private Watchable.Call enter(
      String symbol, int function, String parameters, String results, IntUnaryOperator arguments) {
    if (open != null) {
      return Watchable.Call.IGNORED;
    }
    String call = symbol + "(" + show(parameters, arguments) + ")";
    int before = printed.getAsInt();
    Consumer<String> finish =
        text -> {
          open = null;
          calls.accept(new RuntimeCall(symbol, text, () -> machine.source(function), before));
        };
    if (results.equals(HANDS_ON)) {
      finish.accept(call);
      return Watchable.Call.IGNORED;
    }
    open = call;
    return new Watchable.Call() {
      @Override
      public void returned(IntUnaryOperator registers, int buffer) {
        boolean inMemory = results.equals("slice");
        IntUnaryOperator words = inMemory ? i -> machine.read32(buffer + i * Abi.WORD) : registers;
        finish.accept(results.isEmpty() ? call : call + " = " + show(results, words));
      }

      @Override
      public void abandoned(RuntimeException cause) {
        String text = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        finish.accept(
            call + (cause instanceof RuntimePanic ? " panics: " : " ends the program: ") + text);
      }
    };
  }

  private String show(String kinds, IntUnaryOperator words) {
    StringJoiner shown = new StringJoiner(", ");
    int next = 0;
    for (String kind : kinds.isEmpty() ? List.<String>of() : List.of(kinds.split(", ", -1))) {
      int width =
          kind.equals("slice")
              ? 3
              : List.of("int64", "string", "any", "iface").contains(kind) ? 2 : 1;
      // An argument that does not fit the remaining registers goes on the stack whole.
      int first =
          next < ARGUMENT_REGISTERS && next + width > ARGUMENT_REGISTERS
              ? ARGUMENT_REGISTERS
              : next;
      shown.add(value(kind, i -> words.applyAsInt(first + i)));
      next = first + width;
    }
    return shown.toString();
  }

  private String value(String kind, IntUnaryOperator word) {
    int first = word.applyAsInt(0);
    try {
      return switch (kind) {
        case "int" -> Integer.toString(first);
        case "bool" -> Boolean.toString(GuestMemory.isTrue(first));
        case "int64" ->
            Long.toString((long) word.applyAsInt(1) << 32 | Integer.toUnsignedLong(first));
        case "type" -> shapes ? type(first) : name(first);
        case "any" -> first == 0 ? "nil" : name(first) + "(" + pointer(word.applyAsInt(1)) + ")";
        case "iface" ->
            first == 0
                ? "nil"
                : name(machine.read32(first)) + "(" + pointer(word.applyAsInt(1)) + ")";
        case "named" -> first == 0 ? "nil" : name(first);
        case "string" -> string(first, word.applyAsInt(1));
        case "slice" ->
            "{"
                + pointer(first)
                + " len "
                + word.applyAsInt(1)
                + " cap "
                + word.applyAsInt(2)
                + "}";
        default -> pointer(first);
      };
    } catch (Halt unreadable) {
      // A faulty runtime's wild pointer belongs in the trace; the program meets the fault itself.
      return pointer(first) + " (unreadable)";
    }
  }

  private String type(int descriptor) {
    if ((machine.read8(descriptor + Abi.KIND) & Abi.KIND_MASK) != Kind.MAP.number()) {
      return Menu.shape(machine, descriptor).signature();
    }
    return Menu.signature(
        Menu.shape(machine, machine.read32(descriptor + Abi.MAP_KEY)),
        Menu.shape(machine, machine.read32(descriptor + Abi.MAP_ELEMENT)));
  }

  private String name(int descriptor) {
    // gccgo puts a package's path between tabs, before the package's name.
    return Statics.stringAt(machine, machine.read32(descriptor + Abi.NAME))
        .replaceAll("\t[^\t]*\t", "");
  }

  private String string(int data, int length) {
    StringBuilder text = new StringBuilder("\"");
    for (int i = 0; i < Math.min(length, LONGEST_STRING); i++) {
      int c = machine.read8(data + i);
      boolean plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
      text.append(plain ? Character.toString(c) : "\\x%02x".formatted(c));
    }
    return text + (length < 0 || length > LONGEST_STRING ? "\"... of " + length + " bytes" : "\"");
  }

  private static String pointer(int address) {
    return address == 0 ? "nil" : "0x%08x".formatted(address);
  }
}

package org.goconform.guest.machine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.goconform.sh4.Board;
import org.goconform.sh4.Fault;
import org.goconform.sh4.Hook;
import org.goconform.sh4.Image;
import org.goconform.sh4.Snapshot;
import org.goconform.sh4.SourceLines;
import org.goconform.sh4.Symbol;
import org.goconform.sh4.cpu.Registers;
import org.goconform.spec.runtime.Halt;
import org.jspecify.annotations.Nullable;

/** The emulated Dreamcast. */
public final class Sh4Machine implements Watchable {
  private static final int RESULT_BUFFER = 2;
  private static final int STACK_POINTER = 15;

  /** FPSCR.DN, with which KallistiOS starts a program. */
  private static final int FLUSH_DENORMALS = 1 << 18;

  private final Image image;
  private final Board board;
  private final int[] arguments = new int[4];
  private final Deque<Watched> watched = new ArrayDeque<>();
  private final Map<Integer, Consumer<Board>> observers = new HashMap<>();
  private final Set<Integer> returns = new HashSet<>();
  private @Nullable Snapshot snapshot;

  private record Watched(Call call, int returnAddress, int stack, int buffer) {}

  public Sh4Machine(Image image) {
    this.image = image;
    this.board = new Board(image);
    board.setRegister(STACK_POINTER, image.address(STACK_TOP));
    board.setRegister(Registers.FPSCR, FLUSH_DENORMALS);
  }

  public Board board() {
    return board;
  }

  @Override
  public OptionalInt address(String symbol) {
    Optional<Symbol> found = image.find(symbol);
    return found.isPresent() ? OptionalInt.of(found.get().address()) : OptionalInt.empty();
  }

  @Override
  public Optional<String> symbolAt(int address) {
    return startingAt(address).map(Symbol::name);
  }

  @Override
  public boolean isFunction(int address) {
    return startingAt(address).filter(Symbol::function).isPresent();
  }

  @Override
  public int call(int function, int a, int b, int c, int d) {
    // The board has moved these to registers before a hook can call again.
    arguments[0] = a;
    arguments[1] = b;
    arguments[2] = c;
    arguments[3] = d;
    try {
      return board.call(function, arguments);
    } catch (RuntimeException e) {
      RuntimeException cause = e instanceof Fault fault ? halt(fault) : e;
      abandon(cause);
      throw cause;
    }
  }

  /** Tells the watchers that the calls which are under way will not return. */
  public void abandon(RuntimeException cause) {
    while (!watched.isEmpty()) {
      watched.pop().call().abandoned(cause);
    }
  }

  /** Runs an observer before the instruction at an address, after those that are there already. */
  public void observe(int address, Consumer<Board> observer) {
    board.observe(address, observers.merge(address, observer, Consumer::andThen));
  }

  @Override
  public void hook(int function, Hook hook) {
    board.hook(
        function, b -> hook.call(b.argument(0), b.argument(1), b.argument(2), b.argument(3)));
  }

  @Override
  public void watch(int function, Watcher watcher) {
    observe(
        function,
        b -> {
          int back = b.returnAddress();
          Call call =
              RuntimeCode.contains(image, back) ? Call.IGNORED : watcher.entered(b::argument);
          if (!call.equals(Call.IGNORED)) {
            watched.push(
                new Watched(call, back, b.register(STACK_POINTER), b.register(RESULT_BUFFER)));
            if (returns.add(back)) {
              observe(back, returnTo(back));
            }
          }
        });
  }

  @Override
  public Optional<String> source(int function) {
    // The last is the function itself, should it start with an inlined one.
    return image.sources(List.of(function)).get(0).stream()
        .reduce((inner, outer) -> outer)
        .map(SourceLines.Line::place);
  }

  @Override
  public List<String> backtrace() {
    return board.backtrace();
  }

  @Override
  public void budget(long instructions) {
    board.budget(instructions);
  }

  @Override
  public long instructions() {
    return board.instructions();
  }

  @Override
  public void snapshot() {
    snapshot = board.snapshot();
  }

  @Override
  public void restore() {
    board.restore(Objects.requireNonNull(snapshot));
  }

  @Override
  public int read8(int address) {
    try {
      return board.read8(address);
    } catch (Fault fault) {
      throw Crash.wildPointer(address).halt(this);
    }
  }

  @Override
  public int read32(int address) {
    try {
      return board.read32(address);
    } catch (Fault fault) {
      throw Crash.wildPointer(address).halt(this);
    }
  }

  @Override
  public byte[] read(int address, int length) {
    try {
      return board.read(address, length);
    } catch (Fault fault) {
      throw Crash.wildPointer(address).halt(this);
    }
  }

  @Override
  public void write8(int address, int value) {
    try {
      board.write8(address, value);
    } catch (Fault fault) {
      throw Crash.wildPointer(address).halt(this);
    }
  }

  @Override
  public void write32(int address, int value) {
    try {
      board.write32(address, value);
    } catch (Fault fault) {
      throw Crash.wildPointer(address).halt(this);
    }
  }

  @Override
  public void write(int address, byte[] bytes) {
    board.write(address, bytes);
  }

  @Override
  public void clear(int address, int length) {
    board.clear(address, length);
  }

  private Optional<Symbol> startingAt(int address) {
    return image.symbolAt(address).filter(symbol -> symbol.address() == address);
  }

  /** Several calls end at one address when one jumps to another in place of returning. */
  private Consumer<Board> returnTo(int address) {
    return b -> {
      while (!watched.isEmpty()
          && watched.peek().returnAddress() == address
          && watched.peek().stack() == b.register(STACK_POINTER)) {
        Watched ended = watched.pop();
        ended.call().returned(b::register, ended.buffer());
      }
    };
  }

  /** The end of the program that a fault of the board means. */
  public Halt halt(Fault fault) {
    // What a closure's bytes do as instructions is chance, so the message names the cause instead.
    boolean inClosure =
        image
            .symbolAt(fault.pc())
            .filter(at -> !at.function() && at.size() > 0 && at.name().endsWith("..f"))
            .isPresent();
    return new Crash(
            fault.kind() == Fault.Kind.BUDGET,
            fault.address(),
            inClosure
                ? "the runtime called a closure as if it were code"
                : String.valueOf(fault.getMessage()),
            fault.backtrace(),
            fault.disassembly())
        .halt(this);
  }
}

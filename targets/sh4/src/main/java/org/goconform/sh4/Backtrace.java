package org.goconform.sh4;

import static org.goconform.sh4.cpu.Registers.PR;
import static org.goconform.sh4.cpu.Registers.SP;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.goconform.sh4.cpu.Disassembler;
import org.goconform.sh4.cpu.Instruction;
import org.goconform.sh4.cpu.Instruction.Flow;
import org.goconform.sh4.cpu.InstructionSet;
import org.goconform.sh4.cpu.Registers;
import org.goconform.sh4.engine.Effect;
import org.goconform.sh4.engine.Expr;
import org.goconform.sh4.engine.Expr.Constant;
import org.goconform.sh4.engine.Expr.Register;
import org.jspecify.annotations.Nullable;

/**
 * Finds the callers of the running function, with no frame pointers or unwind tables.
 *
 * <p>It runs each function symbolically from its entry to the current instruction, which tells how
 * far the stack pointer has moved and where the return address was put.
 */
final class Backtrace {
  private static final int MOST_FRAMES = 32;
  private static final int CALL_CLOBBERED = 8;

  private Backtrace() {}

  static List<Integer> of(Board board, int start) {
    List<Integer> frames = new ArrayList<>(List.of(start));
    int pc = start;
    int stack = board.register(SP);
    while (frames.size() < MOST_FRAMES) {
      Frame frame = frameAt(board, pc);
      if (!(frame.values[SP].base() instanceof Register origin && origin.index() == SP)) {
        break;
      }
      stack -= frame.values[SP].offset();
      int returnAddress;
      if (frame.returnSlot != null
          && MemoryMap.isRam(stack + frame.returnSlot)
          && (stack & 3) == 0) {
        returnAddress = board.read32(stack + frame.returnSlot);
      } else if (frames.size() == 1) {
        returnAddress = board.returnAddress();
      } else {
        break;
      }
      pc = returnAddress - 4;
      if (board.image().layout().codeIndex(pc) < 0) {
        break;
      }
      frames.add(pc);
    }
    return frames;
  }

  /** The frame before the instruction at an address runs; an empty one if that is not known. */
  private static Frame frameAt(Board board, int goal) {
    Symbol function = board.image().symbolAt(goal).orElse(null);
    if (function == null || board.image().layout().codeIndex(goal) < 0) {
      return new Frame(board, goal);
    }
    Set<Integer> seen = new HashSet<>();
    Deque<Frame> paths = new ArrayDeque<>(List.of(new Frame(board, function.address())));
    Frame atSwitch = new Frame(board, goal);
    while (!paths.isEmpty()) {
      Frame frame = paths.remove();
      if (frame.pc == goal) {
        return frame;
      }
      if (board.image().symbolAt(frame.pc).equals(Optional.of(function))
          && board.image().layout().codeIndex(frame.pc) >= 0
          && seen.add(frame.pc)) {
        if (InstructionSet.decode(board.read16(frame.pc)).mnemonic().equals("braf")) {
          atSwitch = frame;
        }
        paths.addAll(frame.successors());
      }
    }
    return atSwitch; // Only a jump table leads to the goal, and its cases share the frame.
  }

  /** What is known at one instruction, in terms of the registers at the function's entry. */
  private static final class Frame implements Effect.Known {
    private static final Expr UNKNOWN = new Register(Registers.COUNT);

    private final Board board;
    private final int pc;
    private final Expr[] values = new Expr[Registers.COUNT];
    private @Nullable Integer returnSlot;

    Frame(Board board, int pc) {
      this.board = board;
      this.pc = pc;
      Arrays.setAll(values, Register::new);
    }

    private Frame at(int address) {
      var copy = new Frame(board, address);
      System.arraycopy(values, 0, copy.values, 0, values.length);
      copy.returnSlot = returnSlot;
      return copy;
    }

    List<Frame> successors() {
      Instruction instruction = InstructionSet.decode(board.read16(pc));
      Frame next = at(pc + 2 * instruction.length());
      Effect effect = next.apply(pc);
      if (instruction.flow() == Flow.DELAYED_BRANCH && MemoryMap.isRam(pc + 2)) {
        next.apply(pc + 2);
      }
      Effect.Jump jump = effect.branch().orElse(null);
      if (effect.isCall()) {
        Arrays.fill(next.values, 0, CALL_CLOBBERED, UNKNOWN);
      } else if (jump != null) {
        List<Frame> taken =
            jump.target() instanceof Constant target ? List.of(next.at(target.value())) : List.of();
        return instruction.mnemonic().matches("b[tf].*") ? List.of(next, taken.get(0)) : taken;
      }
      return List.of(next);
    }

    private Effect apply(int address) {
      int word = board.read16(address);
      Effect effect = Effect.of(word, address, this);
      effect
          .memoryWrite()
          .ifPresent(
              store -> {
                if (store.value() instanceof Register saved
                    && saved.index() == PR
                    && store.address().base() instanceof Register base
                    && base.index() == SP) {
                  returnSlot = store.address().offset();
                }
              });
      effect
          .assignments()
          .forEach(
              (register, value) ->
                  values[register] =
                      value instanceof Constant || value.base() instanceof Register
                          ? value
                          : UNKNOWN);
      // Control registers are saved and restored on the stack too.
      String text = effect.isOpaque() ? Disassembler.format(word, address) : "";
      int moved = text.contains("@-r15") ? -4 : text.contains("@r15+") ? 4 : 0;
      values[SP] = Expr.of(Expr.Operator.ADD, values[SP], new Constant(moved));
      return effect;
    }

    @Override
    public Expr register(int index) {
      return values[index];
    }

    @Override
    public Expr memory(Expr.Load load) {
      if (load.address() instanceof Constant literal
          && board.image().layout().codeIndex(literal.value()) >= 0) {
        int address = literal.value();
        return new Constant(
            load.size() == 2 ? (short) board.read16(address) : board.read32(address));
      }
      return UNKNOWN;
    }
  }
}

package org.goconform.sh4.engine;

import static org.goconform.sh4.cpu.Registers.FUEL;
import static org.goconform.sh4.cpu.Registers.T;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.POP;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.goconform.sh4.cpu.Datapath.Routine;
import org.goconform.sh4.cpu.InstructionSet;
import org.goconform.sh4.cpu.Ram;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * Writes the method for a region's flow graph, with guest registers in JVM locals.
 *
 * <p>Whatever is out of the ordinary ends in a bail-out: the method stores the registers as they
 * were before the instruction, and the interpreter does it again. So only the interpreter faults.
 */
final class MethodWriter {
  private static final int FUEL_LOCAL = Code.local(FUEL);
  private static final int MOST_OWED = 120;

  private static final Routine INTERPRET =
      (cpu, word) -> InstructionSet.decode(word).meaning().apply(cpu, word);

  private final Code code;
  private final Source source;
  private final AccessWriter memory;
  private final int longestPath;
  private final Map<Node, Join> joins = new HashMap<>();
  private final Deque<Fork> forks = new ArrayDeque<>();

  /** By the set of registers to store: where to go on an exception, and where to jump. */
  private final Map<Integer, Label> handlers = new HashMap<>();

  private final Map<Integer, Label> bailOuts = new HashMap<>();

  /** A path that is still to be written. */
  private record Fork(Label label, Node node, Facts facts, int t) {}

  MethodWriter(Code code, Source source, AccessWriter memory, int longestPath) {
    this.memory = memory;
    this.code = code;
    this.source = source;
    this.longestPath = longestPath;
  }

  /** Where paths meet, and what they have agreed on. See {@link Facts}. */
  private static final class Join {
    final Label label = new Label();
    final int dirty;
    int held;

    Join(Node node, Facts first) {
      dirty = node.keptAndWritten | (node.startsLoop ? 0 : first.dirty & (node.live | 1 << T));
      held = node.startsLoop ? node.kept : -1;
    }
  }

  /** Takes the nodes in reverse postorder. */
  void write(List<Node> order) {
    Node start = order.get(0);
    memory.prepare();

    code.loadRegisters(1 << FUEL);
    var atStart = new Facts(source);
    checkFuel(start.pc, atStart);
    tree(start, atStart);
    for (Node node : order) {
      Join join = joins.get(node);
      if (join != null) {
        var facts = new Facts(source);
        facts.held = join.held;
        facts.dirty = join.dirty;
        code.mark(join.label);

        if (node.startsLoop) {
          checkFuel(node.pc, facts);
        }
        tree(node, facts);
      }
    }
    writeBailOuts();
  }

  private static Label labelFor(Map<Integer, Label> labels, int key) {
    return labels.computeIfAbsent(key, k -> new Label());
  }

  /** Writes all paths from a node up to where they meet others. */
  private void tree(Node root, Facts facts) {
    path(root, facts);
    while (!forks.isEmpty()) {
      Fork fork = forks.pop();
      code.mark(fork.label());
      if (fork.t() >= 0) {
        knowT(fork.facts(), fork.t());
      }
      if (enter(fork.node(), fork.facts())) {
        path(fork.node(), fork.facts());
      }
    }
  }

  private void path(Node first, Facts facts) {
    Node node = first;
    do {
      node = step(node, facts);
    } while (node != null && enter(node, facts));
  }

  /** Jumps to a node where paths meet, or else says that the node is to be written here. */
  private boolean enter(Node node, Facts facts) {
    if (node.predecessors == 1) {
      flush(~(node.touched | node.kept), facts);
      return true;
    }
    Join join = joins.get(node);
    if (join == null) {
      join = new Join(node, facts);
      joins.put(node, join);
    }
    flush(~join.dirty, facts);
    hold(join.dirty | node.kept, facts);
    join.held &= facts.deferredT ? facts.held & ~(1 << T) : facts.held;
    payFuel(facts);
    code.jump(GOTO, join.label);
    return false;
  }

  /** Makes sure that the locals of some registers hold their values. */
  private void hold(int registers, Facts facts) {
    if ((registers & 1 << T) != 0) {
      effects(facts).settleT();
    }
    code.loadRegisters(registers & ~facts.held);
    facts.held |= registers;
  }

  /** Makes sure that the register file holds the values of some registers. */
  private void flush(int registers, Facts facts) {
    hold(registers & facts.dirty, facts);
    code.storeRegisters(registers & facts.dirty);
    facts.dirty &= ~registers;
  }

  /** Writes a node, and gives the one that control falls through to. */
  private @Nullable Node step(Node node, Facts facts) {
    Node next = node.successors.isEmpty() ? null : node.successors.get(0);
    switch (node.kind) {
      case LABEL -> {}
      case EFFECT -> effect(node, facts);
      case INTERPRET -> interpret(node, facts);
      case DIVIDE -> divide(node, facts);
      case TEST -> {
        var isTrue = new Label();
        hold(facts.comparison == null ? 1 << T : 0, facts);
        effects(facts).jumpIfT(isTrue);
        forks.push(new Fork(isTrue, node.successors.get(1), facts.copy(), 1));
        knowT(facts, 0);
      }
      case SWITCH -> next = choose(node, facts);
      case CALL -> call(node, facts);
      case EXIT -> leave(facts).push(node.pc).op(IRETURN);
      case EXIT_TO_TARGET -> target(leave(facts), facts).op(IRETURN);
      case BAIL ->
          site(node.pc, Dispatcher.PLANNED, facts).jump(GOTO, labelFor(bailOuts, facts.dirty));
    }
    facts.owed += node.completes;
    if (facts.owed > MOST_OWED) {
      payFuel(facts);
    }
    return next;
  }

  private EffectWriter effects(Facts facts) {
    return new EffectWriter(code, facts, memory);
  }

  /** After a test T is a constant, which spares the JVM from keeping the result of a comparison. */
  private void knowT(Facts facts, int t) {
    code.push(t).set(Code.local(T));
    facts.assign(Map.of(T, new Expr.Constant(t)));
  }

  private void effect(Node node, Facts facts) {
    Effect effect = Effect.of(node.word, node.pc, facts);
    hold(effect.reads(), facts);
    effects(facts)
        .write(
            effect,
            node.zones,
            () -> {
              site(node.pc, 0, facts);
              return labelFor(bailOuts, facts.dirty);
            });
    facts.held |= node.writes;
    facts.dirty |= node.writes;
  }

  private void interpret(Node node, Facts facts) {
    flush(node.shares, facts);
    Label end = guard(node, facts);
    code.object(Code.DISPATCHER).push(node.pc).get(FUEL_LOCAL).add(-facts.owed);
    code.callDispatcher("enterRoutine", "(II)L" + Code.CPU_CLASS + ";");
    code.callRoutine(Effect.of(node.word, node.pc, source).routine().orElse(INTERPRET), node.word);
    code.mark(end).object(Code.DISPATCHER).callDispatcher("leaveRoutine", "()V");
    facts.zeroBits.clear();
    facts.forget(node.shares);
    facts.held &= ~node.shares;
  }

  private void divide(Node node, Facts facts) {
    flush(node.shares, facts);
    code.cpu().callRoutine(Objects.requireNonNull(node.division), 0);
    facts.forget(node.shares);
    facts.held &= ~node.shares;
  }

  /** From here to the label that this gives, an exception leads to a bail-out. */
  private Label guard(Node node, Facts facts) {
    var start = new Label();
    var end = new Label();
    code.out.visitTryCatchBlock(
        start, end, labelFor(handlers, facts.dirty), "java/lang/RuntimeException");
    site(node.pc, 0, facts).mark(start);
    return end;
  }

  private Node choose(Node node, Facts facts) {
    for (int i = 0; i < node.cases.length; i++) {
      if (facts.target == null) {
        var matches = new Label();
        code.get(Code.TARGET).push(node.cases[i]).jump(IF_ICMPEQ, matches);
        forks.push(new Fork(matches, node.successors.get(i), facts.copy(), -1));
      } else if (facts.target == node.cases[i]) {
        return node.successors.get(i);
      }
    }
    return node.successors.get(node.cases.length);
  }

  private static Code target(Code code, Facts facts) {
    return facts.target == null ? code.get(Code.TARGET) : code.push(facts.target);
  }

  /** Each call has its own virtual call site, so the JVM caches or inlines its usual target. */
  private void call(Node node, Facts facts) {
    var back = new Label();
    Ram.Layout layout = source.layout();
    target(leave(facts).object(Code.DISPATCHER), facts)
        .add(-layout.base() - layout.codeStart())
        .rotateRight(1)
        .get(Code.DEPTH);
    code.callDispatcher("callee", "(II)L" + Code.REGION_CLASS + ";")
        .object(Code.STATE)
        .object(Code.DISPATCHER);
    target(code, facts).get(Code.DEPTH).add(1);
    code.out.visitMethodInsn(INVOKEVIRTUAL, Code.REGION_CLASS, "run", Code.RUN_TYPE, false);
    code.op(DUP).set(Code.TARGET).push(node.pc).jump(IF_ICMPEQ, back);
    code.object(Code.DISPATCHER).get(Code.TARGET).push(node.pc).get(Code.DEPTH);
    code.callDispatcher("runUntil", "(III)Z")
        .jump(IFNE, back)
        .push(Dispatcher.UNWINDING)
        .op(IRETURN);
    code.mark(back).loadRegisters(1 << FUEL);
    facts.forget(-1);
    facts.held = 0;
    facts.zeroBits.clear();
    facts.spans.clear();
    facts.marks.clear();
    facts.owed = 0;
    var enough = new Label();
    code.get(FUEL_LOCAL)
        .push(longestPath)
        .jump(IF_ICMPGE, enough)
        .push(node.pc)
        .op(IRETURN)
        .mark(enough);
  }

  private Code leave(Facts facts) {
    flush(-1, facts);
    payFuel(facts);
    return code.storeRegisters(1 << FUEL);
  }

  private void payFuel(Facts facts) {
    if (facts.owed != 0) {
      code.out.visitIincInsn(FUEL_LOCAL, -facts.owed);
      facts.owed = 0;
    }
  }

  /** Goes on only with enough fuel to reach the next check. The interpreter spends the rest. */
  private void checkFuel(int pc, Facts facts) {
    site(pc, Dispatcher.PLANNED, facts)
        .get(FUEL_LOCAL)
        .push(longestPath)
        .jump(IF_ICMPLT, labelFor(bailOuts, facts.dirty));
  }

  /** Readies the locals that a bail-out needs. */
  private Code site(int pc, int flag, Facts facts) {
    hold(facts.dirty, facts);
    return code.push(source.layout().codeIndex(pc) << Byte.SIZE | flag | facts.owed).set(Code.SITE);
  }

  /** Each stores some registers and passes on to one that stores a subset of the rest. */
  private void writeBailOuts() {
    Set<Integer> sets = new HashSet<>(bailOuts.keySet());
    sets.addAll(handlers.keySet());
    sets.add(0);
    for (int set : sets) {
      if (handlers.containsKey(set)) {
        code.mark(labelFor(handlers, set)).op(POP);
      }
      code.mark(labelFor(bailOuts, set));
      if (set == 0) {
        code.object(Code.DISPATCHER)
            .get(Code.SITE)
            .get(FUEL_LOCAL)
            .callDispatcher("bail", "(II)I")
            .op(IRETURN);
        continue;
      }
      int rest = 0;
      for (int other : sets) {
        if (other != set
            && (other & ~set) == 0
            && Integer.bitCount(other) > Integer.bitCount(rest)) {
          rest = other;
        }
      }
      code.storeRegisters(set & ~rest).jump(GOTO, labelFor(bailOuts, rest));
    }
  }
}

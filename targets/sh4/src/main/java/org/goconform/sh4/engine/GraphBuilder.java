package org.goconform.sh4.engine;

import static org.goconform.sh4.cpu.Registers.M;
import static org.goconform.sh4.cpu.Registers.MACH;
import static org.goconform.sh4.cpu.Registers.MACL;
import static org.goconform.sh4.cpu.Registers.PR;
import static org.goconform.sh4.cpu.Registers.Q_XOR_M;
import static org.goconform.sh4.cpu.Registers.T;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import org.goconform.sh4.cpu.Cpu;
import org.goconform.sh4.cpu.Instruction;
import org.goconform.sh4.cpu.Instruction.Flow;
import org.goconform.sh4.cpu.InstructionSet;
import org.goconform.sh4.engine.Node.Kind;

/**
 * Chooses the code of a region: all that its entry leads to, with small hot callees inlined.
 *
 * <p>Every guess about a computed target is checked at run time, so any choice here is correct.
 */
final class GraphBuilder {
  private static final int INLINED_SIZE = 110;
  private static final int INLINED_DEPTH = 3;

  /** A short loop is written out to about this many instructions, so that its laps share checks. */
  private static final int UNROLLED_SIZE = 40;

  /** No routine touches other registers that translated code keeps, but those in its fields. */
  private static final int ROUTINE_REGISTERS =
      1 | 1 << T | 1 << Q_XOR_M | 1 << M | 1 << MACH | 1 << MACL;

  private final Source source;
  private final Profile profile;
  private final IntPredicate watched;
  private final Scope scope;
  private final Map<Place, Node> labels = new HashMap<>();
  private final Deque<Place> warm = new ArrayDeque<>();
  private final Deque<Place> cold = new ArrayDeque<>();
  private final Set<Integer> coldExits = new HashSet<>();
  private int size;
  private int warmSize;
  private int heat;
  private boolean cut;
  private int rarestInlined = Integer.MAX_VALUE;

  /**
   * How much to take.
   *
   * @param size the most instructions; a delay slot may pass it by one
   * @param sizeForCold the same for code that has never run, which is taken last
   * @param inlineAfter how often a call must have returned to be inlined
   * @param ends whether to stop at the word with an index, since another region starts there
   */
  record Scope(int size, int sizeForCold, int inlineAfter, IntPredicate ends) {
    Scope(int size, int sizeForCold, int inlineAfter) {
      this(size, sizeForCold, inlineAfter, index -> false);
    }

    Scope endingAt(IntPredicate entries) {
      return new Scope(size, sizeForCold, inlineAfter, entries);
    }
  }

  /**
   * An instruction, the return addresses of the inlined calls that it is inside, and which copy of
   * an unrolled loop it is in.
   */
  private record Place(int pc, List<Integer> returns, int lap) {
    Place(int pc, List<Integer> returns) {
      this(pc, returns, 0);
    }

    Place at(int address) {
      return new Place(address, returns);
    }

    Place next() {
      return new Place(pc + 2, returns, lap);
    }

    // A record's own equals and hashCode take tens of milliseconds to link.
    @Override
    public boolean equals(Object other) {
      return other instanceof Place place
          && pc == place.pc
          && lap == place.lap
          && returns.equals(place.returns);
    }

    @Override
    public int hashCode() {
      return pc + returns.hashCode();
    }
  }

  /**
   * Prepares to build one graph.
   *
   * @param watched whether the host watches the word with an index
   */
  GraphBuilder(Source source, Profile profile, IntPredicate watched, Scope scope) {
    this.source = source;
    this.profile = profile;
    this.watched = watched;
    this.scope = scope;
  }

  /** How many instructions the graph has. */
  int size() {
    return size;
  }

  /** Where the graph ends because the code there had never run. */
  Set<Integer> coldExits() {
    return coldExits;
  }

  /** Whether inlining has crowded out code that has run. */
  boolean isCrowded() {
    return cut && rarestInlined < Integer.MAX_VALUE;
  }

  /** Whether code that has run is left out. */
  boolean isCut() {
    return cut;
  }

  /** Gives up cold code first, then the rarest inlined calls, and only then code that has run. */
  Scope narrower() {
    if (size > warmSize && scope.sizeForCold() > 0) {
      int less = Math.min(scope.sizeForCold(), size) * 3 / 4;
      return new Scope(scope.size(), less, scope.inlineAfter(), scope.ends());
    } else if (rarestInlined < Integer.MAX_VALUE) {
      return new Scope(
          scope.size(), scope.sizeForCold(), rarestInlined + rarestInlined / 4 + 1, scope.ends());
    }
    return new Scope(size * 3 / 4, 0, scope.inlineAfter(), scope.ends());
  }

  Node build(int entry) {
    var start = new Node(Kind.LABEL, entry);
    start.then(label(new Place(entry, List.of()), warm));
    while (!warm.isEmpty() || !cold.isEmpty()) {
      Deque<Place> queue = warm.isEmpty() ? cold : warm;
      Place place = takeHottest(queue);
      Node label = Objects.requireNonNull(labels.get(place));
      heat = label.heat;
      instruction(label, place, queue);
    }
    return start;
  }

  /** So that what does not fit is what runs least. */
  private Place takeHottest(Deque<Place> queue) {
    Place hottest = queue.element();
    int most = -1;
    for (Place place : queue) {
      int found = Objects.requireNonNull(labels.get(place)).heat;
      if (found > most) {
        most = found;
        hottest = place;
      }
      if (queue == cold) {
        break;
      }
    }
    queue.remove(hottest);
    return hottest;
  }

  private Node label(Place place, Deque<Place> queue) {
    Node label = labels.get(place);
    if (label == null) {
      label = new Node(Kind.LABEL, place.pc());
      label.arrivals = arrivals(place.pc());
      label.heat = label.arrivals > 0 ? label.arrivals : heat;
      labels.put(place, label);
      queue.push(place);
    } else if (queue == warm && cold.remove(place)) {
      warm.push(place);
    }
    return label;
  }

  private Node target(Place place) {
    return label(place, arrivals(place.pc()) > 0 ? warm : cold);
  }

  private int index(int address) {
    return source.layout().codeIndex(address);
  }

  private int arrivals(int address) {
    return index(address) < 0 ? 0 : profile.arrivals(index(address));
  }

  private boolean isOurs(int address) {
    return index(address) >= 0 && !watched.test(index(address));
  }

  private void instruction(Node from, Place place, Deque<Place> queue) {
    int pc = place.pc();
    // After a call that never returns comes a literal pool.
    boolean unwanted =
        queue == cold && (size >= scope.sizeForCold() || source.isData(pc) || closesColdLoop(pc));
    cut |= queue == warm && size >= scope.size();
    if (unwanted
        || size >= scope.size()
        || !isOurs(pc)
        || (size > 0 && scope.ends().test(index(pc)))) {
      if (unwanted) {
        coldExits.add(pc);
      }
      from.then(new Node(Kind.EXIT, pc));
      return;
    }
    Division division = Division.at(pc, source, this::isOurs);
    if (division != null && size + 2 * division.steps() <= scope.size()) {
      divide(from, place, queue, division);
      return;
    }
    int word = source.word(pc);
    Instruction instruction = InstructionSet.decode(word);
    size += instruction.length();
    warmSize += queue == warm ? instruction.length() : 0;
    switch (instruction.flow()) {
      case NEXT, PC_RELATIVE -> from.then(step(pc, word, 1)).then(label(place.next(), queue));
      case BRANCH, DELAYED_BRANCH -> branch(from, place, word, instruction.length() == 2);
      case SYSTEM -> from.then(new Node(Kind.BAIL, pc));
    }
  }

  private void divide(Node from, Place place, Deque<Place> queue, Division division) {
    var node = new Node(Kind.DIVIDE, place.pc());
    node.division = division;
    node.shares = division.registers();
    node.completes = 2 * division.steps();
    size += node.completes;
    warmSize += queue == warm ? node.completes : 0;
    from.then(node).then(label(place.at(place.pc() + 2 * node.completes), queue));
  }

  /** A loop is left to the interpreter until it has run, or it would never get a profile. */
  private boolean closesColdLoop(int pc) {
    if (!isOurs(pc)) {
      return false;
    }
    Source scout = source.scout();
    Effect effect = Effect.of(scout.word(pc), pc, scout);
    return !effect.isCall()
        && effect.branch().map(Effect.Jump::target).orElse(null) instanceof Expr.Constant head
        && head.value() <= pc
        && arrivals(head.value()) == 0;
  }

  private Node step(int pc, int word, int completes) {
    Effect effect = Effect.of(word, pc, source);
    int reads = effect.reads();
    int writes = effect.writes();
    boolean checked = effect.needsChecks();
    int seen = profile.accesses(index(pc));
    boolean interpreted = effect.isOpaque() || (checked && (seen & Cpu.IRREGULAR) != 0);
    var node = new Node(interpreted ? Kind.INTERPRET : Kind.EFFECT, pc);
    node.word = word;
    node.zones = seen;
    node.completes = completes;

    if (effect.isOpaque()) {
      node.shares = ROUTINE_REGISTERS | 1 << (word >> 8 & 15) | 1 << (word >> 4 & 15);
    } else if (interpreted) {
      node.shares = reads | writes;
    } else {
      node.reads = reads;
      node.writes = writes;
    }
    return node;
  }

  private void branch(Node from, Place place, int word, boolean delayed) {
    int pc = place.pc();
    Effect effect = Effect.of(word, pc, source);
    if (effect.isOpaque()
        || (delayed
            && (index(pc + 2) < 0
                || InstructionSet.decode(source.word(pc + 2)).flow() != Flow.NEXT))) {
      from.then(new Node(Kind.BAIL, pc));
      return;
    }
    Effect.Jump jump = effect.branch().orElseThrow();
    if (!(jump.condition() instanceof Expr.Constant)) {
      Node test = from.then(new Node(Kind.TEST, pc));
      test.reads = 1 << T;
      int takenIf = jump.condition() instanceof Expr.Register ? 1 : 0;
      for (int t = 0; t < 2; t++) {
        int after = pc + (delayed ? 4 : 2);
        int next = t == takenIf ? ((Expr.Constant) jump.target()).value() : after;
        int lap = (place.lap() + 1) % laps(next, pc, after);
        test.then(finish(pc, delayed)).then(target(new Place(next, place.returns(), lap)));
      }
      return;
    }
    Node done = from.then(step(pc, word, 0)).then(finish(pc, true));
    if (effect.isCall()) {
      call(done, place, jump.target() instanceof Expr.Constant);
    } else if (jump.target() instanceof Expr.Constant target) {
      done.then(target(place.at(target.value())));
    } else if (jump.target() instanceof Expr.Register register && register.index() == PR) {
      List<Integer> returns = place.returns();
      jumpAmong(
          done,
          returns.isEmpty()
              ? List.of()
              : List.of(new Place(returns.get(0), returns.subList(1, returns.size()))));
    } else {
      List<Place> targets = new ArrayList<>();
      for (int target : profile.targets(index(pc))) {
        targets.add(place.at(target));
      }
      jumpAmong(done, targets);
    }
  }

  /** How many copies to make of a loop: more than one if it is short, straight and runs long. */
  private int laps(int head, int branch, int end) {
    if (head >= branch || index(head) < 0 || scope.sizeForCold() == 0) {
      return 1;
    }
    int laps =
        Math.min(UNROLLED_SIZE / ((end - head) / 2), arrivals(head) / (2 * arrivals(end) + 2));
    Source scout = source.scout();
    for (int pc = head; pc <= branch && laps > 1; pc += 2) {
      boolean straight = pc == branch || InstructionSet.decode(scout.word(pc)).flow() == Flow.NEXT;
      if (!straight || (profile.accesses(index(pc)) & (Profile.OVERREACHED | Cpu.IRREGULAR)) != 0) {
        return 1;
      }
    }
    return Math.max(1, laps);
  }

  /** The step that completes a branch. */
  private Node finish(int pc, boolean delayed) {
    if (delayed) {
      return step(pc, source.word(pc + 2), 2);
    }
    var node = new Node(Kind.LABEL, pc);
    node.completes = 1;
    return node;
  }

  private void jumpAmong(Node from, List<Place> targets) {
    choose(from, targets).then(new Node(Kind.EXIT_TO_TARGET, from.pc));
  }

  private Node choose(Node from, List<Place> targets) {
    Node choice = from.then(new Node(Kind.SWITCH, from.pc));
    choice.cases = new int[targets.size()];
    for (int i = 0; i < targets.size(); i++) {
      choice.cases[i] = targets.get(i).pc();
      choice.then(target(targets.get(i)));
    }
    return choice;
  }

  private void call(Node from, Place place, boolean direct) {
    int back = place.pc() + 4;
    int[] targets = profile.targets(index(place.pc()));
    Node otherwise = from;
    if (targets.length == 1 && isWorthInlining(place, targets[0])) {
      List<Integer> returns = new ArrayList<>(List.of(back));
      returns.addAll(place.returns());
      List<Place> callee = List.of(new Place(targets[0], returns));
      if (direct || source.hasLiteral(targets[0])) {
        jumpAmong(from, callee);
        return;
      }
      otherwise = choose(from, callee);
    }

    otherwise.then(new Node(Kind.CALL, back)).then(target(place.at(back)));
  }

  private boolean isWorthInlining(Place call, int callee) {
    int calls = arrivals(call.pc() + 4);
    if (calls < scope.inlineAfter() || !isOurs(callee) || call.returns().size() >= INLINED_DEPTH) {
      return false;
    }
    var scout =
        new GraphBuilder(
            source.scout(), profile, watched, new Scope(INLINED_SIZE, 0, Integer.MAX_VALUE));
    scout.build(callee);
    if (!scout.cut) {
      rarestInlined = Math.min(rarestInlined, calls);
    }
    return !scout.cut;
  }
}

package org.goconform.guest;

import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.goconform.guest.driver.Driver;
import org.goconform.guest.driver.Tracer;
import org.goconform.guest.machine.Extension;
import org.goconform.guest.machine.Machine;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.guest.machine.Watchable;
import org.goconform.reference.DrivenTarget;
import org.goconform.sh4.Coverage;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Trait;
import org.goconform.spec.runtime.GoRuntime;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Dialect;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.targets.Withheld;
import org.goconform.spec.types.WordSize;
import org.jspecify.annotations.Nullable;

/**
 * A target whose data lives in an emulated machine. Each running program has a machine to itself.
 */
public final class GuestTarget implements Target {
  private static final int TRIES = 1000;

  private final String name;
  private final Supplier<? extends Machine> machines;
  private final Deque<Driver> idle = new ConcurrentLinkedDeque<>();
  private final DrivenTarget driven;
  private volatile @Nullable RuntimeCoverage coverage;

  /**
   * Boots a first machine, or throws a {@link CannotRun} that says why the runtime did not start.
   */
  public GuestTarget(
      String name, String description, Profile profile, Supplier<? extends Machine> machines) {
    this.name = name;
    this.machines = machines;
    Driver first = boot();
    idle.push(first);
    TargetInfo info =
        new TargetInfo(
            name,
            description,
            // The evaluator stands in for the compiler, so this is its release.
            GoVersion.LATEST,
            GoVersion.LATEST,
            WordSize.BITS_32,
            Optional.of(profile),
            capabilities(first, profile),
            1,
            TRIES,
            Dialect.NONE,
            new Withheld(Extension.withheld(first::lacks)));
    driven = new DrivenTarget(info, (program, seed) -> open(seed));
  }

  @Override
  public TargetInfo info() {
    return driven.info();
  }

  @Override
  public boolean isRepeatable() {
    return true;
  }

  @Override
  public List<Transcript> run(List<Program> programs, long seed) {
    return driven.run(programs, seed);
  }

  /** Runs one program, and gives {@code lines} each call that it makes into the runtime. */
  public Transcript trace(Program program, long seed, Consumer<String> lines) {
    Driver driver = boot();
    try (Machine machine = driver.machine()) {
      if (!(machine instanceof Watchable watchable)) {
        throw new CannotRun(name + " cannot trace calls; sh4 can");
      }
      Tracer.start(watchable, lines);
      return new DrivenTarget(info(), (checked, own) -> driver.open(own, () -> {}))
          .run(List.of(program), seed)
          .get(0);
    }
  }

  /** Records from now on which instructions run. That is slow, since nothing is translated. */
  public void cover() {
    try (Machine machine = machines.get()) {
      if (!(machine instanceof Sh4Machine sh4)) {
        throw new CannotRun(name + " cannot record which instructions run; sh4 can");
      }
      coverage = new RuntimeCoverage(sh4.board().image());
    }
    close();
  }

  /** What has run of each of the runtime's functions since {@link #cover}, if that was called. */
  public List<Coverage.Reach> coverage() {
    return coverage == null ? List.of() : coverage.byFunction();
  }

  @Override
  public void close() {
    for (Driver driver = idle.poll(); driver != null; driver = idle.poll()) {
      driver.machine().close();
    }
  }

  private GoRuntime open(long seed) {
    Driver waiting = idle.poll();
    Driver driver = waiting == null ? boot() : waiting;
    return driver.open(seed, () -> idle.push(driver));
  }

  private Driver boot() {
    Machine machine = machines.get();
    if (coverage != null && machine instanceof Sh4Machine sh4) {
      coverage.record(sh4.board());
    }
    try {
      return new Driver(machine);
    } catch (Halt | RuntimePanic e) {
      machine.close();
      throw new CannotRun("the runtime of " + name + " did not start: " + e.getMessage(), e);
    }
  }

  private static Set<Capability> capabilities(Driver driver, Profile profile) {
    Set<Capability> offered =
        EnumSet.of(Capability.COLLECT, Capability.LAYOUT, Capability.INSTRUCTIONS);
    if (profile.has(Trait.BUCKET_MAPS)) {
      offered.add(Capability.BUCKETS);
    }
    if (driver.catchesPanics()) {
      offered.add(Capability.RECOVER);
    }
    if (driver.countsHeap()) {
      offered.add(Capability.HEAP);
    }
    return offered;
  }
}

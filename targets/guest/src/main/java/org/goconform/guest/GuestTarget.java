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
import org.goconform.guest.images.Images;
import org.goconform.guest.inspect.Guest;
import org.goconform.guest.inspect.RuntimeCoverage;
import org.goconform.guest.machine.Extension;
import org.goconform.guest.machine.Machine;
import org.goconform.guest.machine.RuntimeCall;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.guest.machine.Watchable;
import org.goconform.reference.DrivenTarget;
import org.goconform.reference.Recorder;
import org.goconform.sh4.Image;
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
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.targets.Withheld;
import org.goconform.spec.types.WordSize;
import org.jspecify.annotations.Nullable;

/**
 * A target whose data lives in an emulated machine. Each running program has a machine to itself.
 */
public final class GuestTarget implements Guest {
  private static final int TRIES = 1000;

  private final String name;
  private final Supplier<? extends Machine> machines;
  private final Deque<Driver> idle = new ConcurrentLinkedDeque<>();
  private final DrivenTarget driven;
  private final Optional<Image> image;
  private final Optional<RuntimeCoverage> ofArchive;
  private @Nullable RuntimeCoverage ofBundled;

  /**
   * Boots a first machine, or throws a {@link CannotRun} that says why the runtime did not start.
   */
  public GuestTarget(
      String name, String description, Profile profile, Supplier<? extends Machine> machines) {
    this(name, description, profile, machines, Optional.empty());
  }

  /** The same for a user's archive, of which {@code ofArchive} records what runs. */
  GuestTarget(
      String name,
      String description,
      Profile profile,
      Supplier<? extends Machine> machines,
      Optional<RuntimeCoverage> ofArchive) {
    this.ofArchive = ofArchive;
    this.name = name;
    this.machines = machines;
    Driver first = boot();
    idle.push(first);
    image =
        first.machine() instanceof Sh4Machine sh4
            ? Optional.of(sh4.board().image())
            : Optional.empty();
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

  @Override
  public Transcript watch(Program program, long seed, Consumer<RuntimeCall> calls) {
    Driver driver = boot();
    try (Machine machine = driver.machine()) {
      if (!(machine instanceof Watchable watchable)) {
        throw new CannotRun(name + " cannot trace calls; sh4 can");
      }
      Recorder recorder = new Recorder();
      Tracer.start(watchable, recorder::printed, calls);
      return new DrivenTarget(info(), (checked, own) -> driver.open(own, () -> {}))
          .run(program, seed, recorder);
    }
  }

  @Override
  public boolean canTrace() {
    return image.isPresent();
  }

  @Override
  public boolean isArchive() {
    return ofArchive.isPresent();
  }

  /** The driver, which serves every program. */
  @Override
  public byte[] elf(Program program) {
    return image.orElseThrow(() -> new CannotRun(name + " cannot save its image; sh4 can")).elf();
  }

  @Override
  public synchronized RuntimeCoverage cover() {
    if (ofArchive.isPresent()) {
      return ofArchive.get();
    }
    if (ofBundled == null) {
      Image covered =
          image.orElseThrow(
              () -> new CannotRun(name + " cannot record which instructions run; sh4 can"));
      ofBundled = new RuntimeCoverage(Images::wholeRuntime);
      ofBundled.follow(covered);
      close();
    }
    return ofBundled;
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

package org.goconform.guest.compiled;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.goconform.guest.images.Gccgo;
import org.goconform.guest.images.RuntimeArchive;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Dialect;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.spec.targets.Withheld;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.DirectiveProbe;
import org.goconform.toolchains.batch.BatchTarget;

/** Opens {@code sh4-gccgo} and {@code sh4-gccgo:ARCHIVE}. */
public final class Sh4GccgoProvider implements TargetProvider {
  /** What gccgo implements from GCC 12 on. */
  private static final GoVersion LANGUAGE = new GoVersion(18);

  private static final int BATCH_SIZE = 250;
  private static final int TRIES = 100;

  /** For {@link java.util.ServiceLoader}. */
  public Sh4GccgoProvider() {}

  @Override
  public String kind() {
    return "sh4-gccgo";
  }

  @Override
  public String usage() {
    return "sh4-gccgo[:ARCHIVE]";
  }

  @Override
  public String summary() {
    return "Programs compiled by sh-elf-gccgo, with either runtime, on the emulated Dreamcast";
  }

  @Override
  public List<String> keys() {
    return List.of("profile", Gccgo.KEY, "flags");
  }

  @Override
  public Target open(TargetRequest request) {
    Optional<RuntimeArchive> archive =
        request.argument().map(request::path).map(RuntimeArchive::read);
    RuntimeArchive runtime = archive.orElseGet(RuntimeArchive::bundled);
    Gccgo gccgo = Gccgo.configured(request).orElseGet(Gccgo::usual);
    List<String> flags = request.settings().texts("flags").orElse(List.of());
    Sh4Toolchain toolchain = new Sh4Toolchain(gccgo, flags, runtime);
    Set<Capability> capabilities = EnumSet.of(Capability.COLLECT);
    capabilities.addAll(BatchTarget.capabilities(toolchain.probeRecover()));
    Withheld withheld = new Withheld(toolchain.withheld());
    Function<Profile, TargetInfo> info =
        profile ->
            new TargetInfo(
                request.name(),
                gccgo.version() + " with " + runtime.name() + " on an emulated SH-4",
                LANGUAGE,
                LANGUAGE,
                WordSize.BITS_32,
                Optional.of(profile),
                capabilities,
                BATCH_SIZE,
                TRIES,
                Dialect.NONE,
                withheld);
    TargetInfo own =
        DirectiveProbe.adding(
            toolchain.directives(), info.apply(request.profileOr("libgodc")), toolchain);
    TargetInfo sound = info.apply(Profiles.LIBGODC).with(own.capabilities(), own.objections());
    // With the archive's capabilities, the control compiles the very same files.
    Optional<Target> control =
        archive
            .map(any -> new Sh4Toolchain(gccgo, flags, RuntimeArchive.bundled()))
            .filter(Sh4GccgoProvider::works)
            .map(bundled -> new BatchTarget(sound, bundled));
    return new CompiledGuest(own, toolchain, archive.isPresent(), control);
  }

  /** A compiler that the bundled runtime does not suit would have all faults laid at its door. */
  private static boolean works(Sh4Toolchain bundled) {
    try {
      return bundled.probeRecover();
    } catch (CannotRun e) {
      return false;
    }
  }
}

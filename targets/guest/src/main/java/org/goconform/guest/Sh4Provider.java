package org.goconform.guest;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.goconform.guest.images.Addr2line;
import org.goconform.guest.images.Gccgo;
import org.goconform.guest.images.Images;
import org.goconform.guest.images.Linker;
import org.goconform.guest.images.RuntimeArchive;
import org.goconform.guest.inspect.RuntimeCoverage;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.sh4.Image;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;

/** Opens {@code sh4} and {@code sh4:ARCHIVE}. */
public final class Sh4Provider implements TargetProvider {
  /** The key that turns off the compiled programs in a check of an archive. */
  private static final String COMPILED = "compiled";

  private static final String WHERE = " on an emulated SH-4";

  @Override
  public String kind() {
    return "sh4";
  }

  @Override
  public String usage() {
    return "sh4[:ARCHIVE]";
  }

  @Override
  public String summary() {
    return "The bundled runtime, or an archive of yours, on an emulated 16 MB Dreamcast";
  }

  @Override
  public List<String> keys() {
    return List.of("profile", Gccgo.KEY, COMPILED);
  }

  @Override
  public Optional<String> companion(TargetRequest request) {
    return request.argument().isPresent() && request.settings().flag(COMPILED).orElse(true)
        ? Optional.of("sh4-gccgo")
        : Optional.empty();
  }

  @Override
  public Target open(TargetRequest request) {
    Profile profile = request.profileOr("libgodc");
    Optional<Path> archive = request.argument().map(request::path);
    if (archive.isEmpty()) {
      Image image = Image.of(Images.bundled());
      return new GuestTarget(
          request.name(), "the bundled runtime" + WHERE, profile, () -> new Sh4Machine(image));
    }
    Optional<Gccgo> gccgo = Gccgo.configured(request);
    RuntimeArchive runtime = RuntimeArchive.read(archive.get());
    Image image = new Addr2line(gccgo).load(Images.link(runtime, gccgo));
    RuntimeCoverage coverage = new RuntimeCoverage(() -> new Linker(runtime, gccgo).linkWhole());
    coverage.follow(image);
    return new GuestTarget(
        request.name(),
        archive.get().getFileName() + WHERE,
        profile,
        () -> new Sh4Machine(image),
        Optional.of(coverage));
  }
}

package fourinarow.app.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteFilesTest {
    @TempDir
    Path folder;

    @Test
    void anExportMakesItsFolderAndOffersNoOnlinePlay() throws IOException {
        Sites.SMALL.export(folder.resolve("a b/site"));

        assertThat(folder.resolve("a b/site/page.1a2b3c4d.js")).hasContent(Sites.SCRIPT);
        assertThat(folder.resolve("a b/site/index.html")).content().contains("name=\"online\" content=\"\"");
    }

    @Test
    void anExportReplacesAnEarlierOneAndKeepsItsHashedFiles() throws IOException {
        Files.writeString(folder.resolve("index.html"), Sites.INDEX + "old");
        Files.writeString(folder.resolve("page.00000000.js"), "old");

        Sites.SMALL.export(folder);

        assertThat(folder.resolve("index.html")).hasContent(Sites.INDEX);
        assertThat(folder.resolve("page.00000000.js")).exists();
    }

    @Test
    void anExportNeverOverwritesAnotherSite() throws IOException {
        Files.writeString(folder.resolve("index.html"), "my home page");

        assertThatThrownBy(() -> Sites.SMALL.export(folder)).hasMessageContaining("belongs to another site");
        assertThat(folder.toFile().list()).containsExactly("index.html");
        assertThat(folder.resolve("index.html")).hasContent("my home page");
    }
}

package io.wordladder.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.openqa.selenium.print.PageSize;
import org.openqa.selenium.print.PrintOptions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Prints the open page to PDF on A4 and Letter. The files stay in target/e2e/worksheets, to be looked at. */
final class Printer {
    static final Path FOLDER = Path.of("target/e2e/worksheets");

    private static final Map<String, PageSize> PAPERS = Map.of("A4", PageSize.ISO_A4, "Letter", PageSize.US_LETTER);

    private Printer() {}

    /** For each paper, the text of each page without its spaces. */
    static List<List<String>> print(RemoteWebDriver browser, String name) throws IOException {
        List<List<String>> printed = new ArrayList<>();
        for (String paper : PAPERS.keySet()) {
            PrintOptions options = new PrintOptions();
            options.setPageSize(PAPERS.get(paper));
            byte[] pdf = Base64.getDecoder().decode(browser.print(options).getContent());
            Files.write(Files.createDirectories(FOLDER).resolve(name + "-" + paper + ".pdf"), pdf);
            try (PDDocument document = Loader.loadPDF(pdf)) {
                PDFTextStripper text = new PDFTextStripper();
                text.setPageEnd("\0");
                printed.add(List.of(text.getText(document).replaceAll("\\s", "").split("\0")));
            }
        }
        return printed;
    }

    /** The key must be on the last pages, and each page before it must have a name line. */
    static void assertNameLinesAndAKeyOfItsOwn(List<String> pages) {
        List<String> forTheChild =
                pages.stream().takeWhile(page -> !page.contains("Answerkey")).toList();
        assertThat(forTheChild).isNotEmpty().allMatch(page -> page.contains("NameDate"));
        assertThat(pages.get(forTheChild.size())).matches("\\P{L}*Answerkey.*").doesNotContain("NameDate");
    }
}

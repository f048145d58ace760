package io.wordladder.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Prints worksheets on A4 and Letter. */
@ParameterizedClass
@EnumSource(Browser.class)
class WorksheetPrintTest {

    private final Browser kind;
    private final RemoteWebDriver browser;

    WorksheetPrintTest(Browser kind) {
        this.kind = kind;
        browser = kind.open();
    }

    @AfterEach
    void quit() {
        browser.quit();
    }

    @Test
    void noPuzzleIsSplitAndTheKeyHasAPageOfItsOwn() throws Exception {
        // Each is the letters, the par and the number of puzzles.
        for (int[] sheet :
                new int[][] {{4, 5, 6}, {3, 3, 1}, {3, 3, 30}, {4, 10, 30}, {5, 7, 6}, {6, 4, 6}, {7, 3, 6}, {8, 3, 6}
                }) {
            open("{'length': %d, 'steps': [%d], 'limit': %d, 'dictionary': 'en', 'maxRarity': 5, 'seed': 'a'}"
                    .formatted(sheet[0], sheet[1], sheet[2]));
            List<String> grids = browser.findElements(By.className("puzzle")).stream()
                    .map(grid -> grid.getDomProperty("textContent"))
                    .toList();
            assertThat(grids).hasSize(sheet[2]);
            assertBoxesAreLargeEnough();

            for (List<String> pages : print("%d-letters-par-%d-%d".formatted(sheet[0], sheet[1], sheet[2]))) {
                assertThat(pages.get(0)).contains(grids.get(0));
                assertThat(pages).as("a page with only the key's foot").noneMatch(page -> page.startsWith("List:"));
                assertThat(grids).allMatch(grid -> pages.stream().anyMatch(page -> page.contains(grid)));
                Printer.assertNameLinesAndAKeyOfItsOwn(pages);
            }
        }
    }

    @Test
    void otherScriptsPrintAndHebrewRunsFromTheRight() throws Exception {
        for (String words : List.of(
                "ko 2 강물 간물 선물 선생 학생 학교",
                "ko-Jamo 3 강 간 산 손 돈 돌",
                "hi 2 कम काम नाम नाक नाव गाव",
                "he 3 שלם חלם חלב כלב כתב כתר")) {
            String[] parts = words.split(" ", 3);
            open("{'language': '%s', 'length': %s, 'words': ['%s'], 'steps': [3], 'seed': 'a'}"
                    .formatted(parts[0], parts[1], parts[2].replace(" ", "','")));
            List<WebElement> boxes = browser.findElements(By.tagName("td"));

            assertThat(boxes.get(0).getRect().x > boxes.get(1).getRect().x).isEqualTo(parts[0].equals("he"));
            assertThat(print(parts[0])).allMatch(pages -> pages.size() == 2);
        }
    }

    private void assertBoxesAreLargeEnough() {
        double millimetres = browser.findElement(By.tagName("td")).getRect().width * 25.4 / 96;
        assertThat(millimetres).isGreaterThan(9);
    }

    private void open(String order) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create(System.getProperty("service.url") + "/puzzles/worksheet"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(order.replace('\'', '"')))
                .build();
        HttpResponse<String> reply = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
        browser.get(Files.writeString(Files.createDirectories(Printer.FOLDER).resolve("sheet.html"), reply.body())
                .toUri()
                .toString());
    }

    private List<List<String>> print(String name) throws IOException {
        return Printer.print(browser, kind + "-" + name);
    }
}

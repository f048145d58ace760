package io.wordladder.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A teacher's whole job, in a browser. */
@ParameterizedClass
@EnumSource(Browser.class)
class LessonPageTest {
    private static final String SERVICE = System.getProperty("service.url");
    private static final String PASTED =
            "Week 3\n1. Rain\n2. paint\n\n3. play\n4. stay\n5. ship\n6. book\n7. night\n8. house\n9. "
                    + "storm\n10. bird\n11. because\n12. don't\n13. Monday\nChallenge words: station, strength";
    private static final int PHONE = 360;

    private final Browser kind;
    private final RemoteWebDriver browser;

    LessonPageTest(Browser kind) {
        this.kind = kind;
        browser = kind.open();
    }

    @AfterEach
    void quit() {
        browser.quit();
    }

    @Test
    void aTeacherPastesPrintsGetsAnotherAndMendsAMistake() throws IOException {
        browser.get(SERVICE + "/lessons/worksheet");
        field("practice").sendKeys(PASTED);
        field("title").sendKeys("Room <12>");
        press("Make the sheet");
        String first = key();
        assertThat(browser.getTitle()).isEqualTo("Room <12>");
        assertThat(first).contains("rain", "house", "because");
        assertThat(browser.findElement(By.tagName("td")).getRect().width * 25.4 / 96)
                .as("a box in millimetres")
                .isGreaterThan(9);

        List<String> ladders = browser.findElements(By.className("puzzle")).stream()
                .map(ladder -> ladder.getDomProperty("textContent").replaceAll("\\s", ""))
                .toList();
        for (List<String> pages : Printer.print(browser, kind + "-lesson")) {
            assertThat(pages).hasSizeBetween(2, 3).noneMatch(page -> page.contains("Makethesheet"));
            // A font may join two letters into one sign.
            List<String> letters = pages.stream()
                    .map(page -> Normalizer.normalize(page, Normalizer.Form.NFKC))
                    .toList();
            assertThat(ladders).allMatch(ladder -> letters.stream().anyMatch(page -> page.contains(ladder)));
            Printer.assertNameLinesAndAKeyOfItsOwn(pages);
        }

        press("Make the sheet");
        assertThat(key()).isEqualTo(first);
        press("Get another sheet");
        assertThat(key()).isNotEqualTo(first).contains("rain", "house");

        field("practice").clear();
        field("practice").sendKeys("environment");
        press("Make the sheet");
        assertThat(browser.findElement(By.className("mistake")).getText()).contains("No ladder", "environment");
        assertThat(field("title").getDomProperty("value")).isEqualTo("Room <12>");
        field("practice").sendKeys("\ncat");
        press("Make the sheet");
        assertThat(key()).contains("cat", "environment");
    }

    @Test
    void reloadBackAndACopiedAddressGiveTheSameSheetEvenForALongText() {
        String text = PASTED + "\n(สัปดาห์นี้เราจะทดสอบการสะกดคำในวันศุกร์)".repeat(60);
        browser.get(SERVICE + "/lessons/worksheet");
        browser.executeScript("arguments[0].value = arguments[1]", field("practice"), text);
        press("Make the sheet");
        String first = key();
        String address = Objects.requireNonNull(browser.getCurrentUrl());
        assertThat(field("practice").getDomProperty("value")).isEqualTo(text);

        browser.navigate().refresh();
        assertThat(key()).isEqualTo(first);
        press("Get another sheet");
        assertThat(key()).isNotEqualTo(first);
        browser.navigate().back();
        assertThat(key()).isEqualTo(first);
        browser.switchTo().newWindow(WindowType.TAB).get(address);
        assertThat(key()).isEqualTo(first);
    }

    @Test
    void everyPageFitsAPhone() {
        Browser.resize(browser, PHONE);
        for (String page : List.of(
                "/lessons/worksheet",
                "/lessons/worksheet?practice=rain,string,brightest,flowers&seed=a",
                "/puzzles/worksheet?seed=a",
                "/puzzles/worksheet?seed=a&help=clues",
                "/puzzles/worksheet?seed=a&length=8&steps=3&dictionary=en&maxRarity=5")) {
            browser.get(SERVICE + page);
            assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                    .as(page)
                    .isLessThanOrEqualTo(PHONE);
        }
    }

    @Test
    void swaggerUiLinksToThePage() {
        browser.get(SERVICE + "/");
        assertThat(browser.findElement(By.linkText("make a spelling lesson")).getDomProperty("href"))
                .isEqualTo(SERVICE + "/lessons/worksheet");
    }

    private WebElement field(String name) {
        return browser.findElement(By.id(name));
    }

    private String key() {
        return browser.findElement(By.className("key")).getText();
    }

    /** Waits until the next page has come. */
    private void press(String label) {
        browser.executeScript("window.isOld = true");
        browser.findElement(By.xpath("//button[.='" + label + "']")).click();
        await().atMost(Duration.ofMinutes(1)).ignoreExceptions().until(() ->
                (Boolean) browser.executeScript("return !window.isOld && document.readyState === 'complete'"));
    }
}

package io.wordladder.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.SearchContext;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebDriver;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ParameterizedClass
@EnumSource(Browser.class)
class SwaggerUiTest {
    private static final int PHONE = 390;

    private final RemoteWebDriver browser;

    SwaggerUiTest(Browser kind) {
        browser = kind.open();
        browser.get(System.getProperty("service.url") + "/");
    }

    @BeforeAll
    static void allowForASlowBrowser() {
        Awaitility.setDefaultTimeout(Duration.ofMinutes(1));
    }

    @AfterEach
    void quit() {
        browser.quit();
    }

    @Test
    void tryingItOutShowsTheLadder() {
        String shown = execute("Ladders-findLadder")
                .findElement(By.cssSelector(".highlight-code code"))
                .getText();

        assertThat(JsonMapper.shared().readTree(shown).get("path").values())
                .map(JsonNode::asString)
                .containsExactly("hit", "hot", "dot", "dog", "cog");
    }

    @Test
    void aRungThatIsLeftBlankIsNotDropped() {
        WebElement operation = open("Ladders-getFilledLadder");
        button(operation, "Try it out").click();

        typeAndExecute(operation, Map.of("rungs", "cold,,cord"), "write * for a rung");
    }

    @Test
    void typingBothEndsOfAPuzzleIsEnough() {
        WebElement operation = open("Puzzles-getSeries");
        button(operation, "Try it out").click();

        typeAndExecute(operation, Map.of("begin", "head", "target", "tail"), "\"begin\": \"head\"");
    }

    /** Swagger UI takes in typing after a delay, and may redraw a field meanwhile. So this may need a second try. */
    private static void typeAndExecute(WebElement operation, Map<String, String> fields, String expected) {
        await().pollInterval(Duration.ofMillis(600)).ignoreExceptions().untilAsserted(() -> {
            fields.forEach((name, text) -> {
                WebElement box = operation.findElement(By.cssSelector("input[placeholder=" + name + "]"));
                if (!text.equals(box.getDomProperty("value"))) {
                    box.sendKeys(Keys.chord(Keys.CONTROL, "a"));
                    box.sendKeys(text);
                }
            });
            button(operation, "Execute").click();
            assertThat(operation
                            .findElement(By.className("live-responses-table"))
                            .getText())
                    .contains(expected);
        });
    }

    @Test
    void postLadderComesFirst() {
        assertThat(browser.findElement(By.className("opblock")).getDomAttribute("id"))
                .isEqualTo("operations-Ladders-findLadder");
    }

    @Test
    void onAPhoneAPictureKeepsItsLettersAndScrolls() {
        Browser.resize(browser, PHONE);
        WebElement reply = execute("Pictures-getPicture");
        WebElement picture = reply.findElement(By.tagName("img"));

        await().until(() -> Integer.parseInt(picture.getDomProperty("naturalWidth")) > 300);
        double scale = (double) picture.getSize().width / Integer.parseInt(picture.getDomProperty("naturalWidth"));
        double zoom = ((Number) browser.executeScript("return visualViewport.scale")).doubleValue();
        assertThat(16 * scale * zoom).as("the letters' size in pixels").isGreaterThan(15);
        assertThat(reply.findElement(By.className("picture")).getSize().width).isBetween(PHONE - 70, PHONE);
        assertThat(reply.findElement(By.linkText("Download the picture")).getDomProperty("href"))
                .isEqualTo(picture.getDomProperty("src"));

        browser.executeScript("document.querySelector('.picture').scrollLeft = 100");
        assertThat(scrollOfThePicture()).isEqualTo(100);
        // Swagger UI takes in typing after a delay, and may redraw the field meanwhile.
        // So all of this may need a second try.
        await().pollInterval(Duration.ofMillis(600)).ignoreExceptions().untilAsserted(() -> {
            WebElement begin = browser.findElement(By.cssSelector("input[placeholder=begin]"));
            if (!"head".equals(begin.getDomProperty("value"))) {
                begin.sendKeys(Keys.chord(Keys.CONTROL, "a"));
                begin.sendKeys("head");
            }
            button(browser, "Execute").click();
            await().atMost(Duration.ofSeconds(5))
                    .ignoreExceptions()
                    .untilAsserted(() -> assertThat(browser.findElement(By.cssSelector(".picture img"))
                                    .getDomProperty("src"))
                            .contains("head"));
        });
        assertThat(scrollOfThePicture()).isZero();
    }

    @Test
    void onAPhoneNothingRunsOverTheEdge() {
        Browser.resize(browser, PHONE);
        WebElement operation = open("Ladders-findLadder");
        button(operation, "Try it out").click();
        operation.findElement(By.tagName("textarea")).sendKeys(" ");

        Rectangle reset = button(operation, "Reset").getRect();
        assertThat(reset.x + reset.width).isLessThanOrEqualTo(operation.getRect().x + operation.getRect().width);
        assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(PHONE);
        assertThat(browser.findElement(By.cssSelector(".servers option")).getText())
                .startsWith(System.getProperty("service.url"));
    }

    @Test
    void theFieldsAreShownAtOnceAndTheReplyFollowsTheChosenRequest() {
        WebElement operation = open("Ladders-findLadder");
        operation
                .findElement(By.xpath(".//*[contains(@class, 'request-body')]//option[.='Through common words']"))
                .click();

        assertThat(operation.getText()).contains("maxRarity (integer): The rarest word allowed");
        await().untilAsserted(() -> assertThat(operation
                        .findElement(By.cssSelector(".response .example"))
                        .getText())
                .contains("moor", "shortestSteps"));
    }

    @Test
    void aWorksheetCanBePrintedAndOpened() {
        WebElement reply = execute("Puzzles-makeWorksheet");
        WebElement frame = reply.findElement(By.tagName("iframe"));
        await().until(() ->
                "Room 12".equals(browser.executeScript("return arguments[0].contentDocument.title", frame)));
        browser.executeScript("arguments[0].contentWindow.print = () => document.title = 'printed'", frame);

        button(reply, "Print it").click();
        assertThat(browser.getTitle()).isEqualTo("printed");

        String first = browser.getWindowHandle();
        reply.findElement(By.linkText("Open the worksheet")).click();
        await().until(() -> browser.getWindowHandles().size() == 2);
        browser.getWindowHandles().stream().filter(tab -> !tab.equals(first)).forEach(browser.switchTo()::window);
        assertThat(browser.findElements(By.className("puzzle"))).hasSize(2);
    }

    @Test
    void aLessonIsShownWithoutItsFormAndLinksToThePage() {
        WebElement reply = execute("Lessons-makeLessonSheet");
        WebElement frame = reply.findElement(By.tagName("iframe"));
        await().until(() -> (Boolean)
                browser.executeScript("return !!arguments[0].contentDocument.querySelector('.puzzle')", frame));
        assertThat(browser.executeScript("return arguments[0].contentDocument.forms.length", frame))
                .isEqualTo(0L);
        assertThat(reply.findElements(By.cssSelector("a[href$='lessons/worksheet']")))
                .hasSize(1);
    }

    @Test
    void aSchemaShowsEachFieldsTypeAndText() {
        WebElement schema = browser.findElement(By.id("model-LadderRequest"));
        schema.findElement(By.tagName("button")).click();
        await().untilAsserted(() -> assertThat(schema.getText())
                .contains("The rarest word allowed", "integer", "add-remove")
                .doesNotContain("[...]"));
    }

    @Test
    void aPicturesExampleIsARealOne() {
        WebElement operation = open("Pictures-drawPicture");

        assertThat(operation.findElement(By.cssSelector(".response .example")).getText())
                .startsWith("<svg")
                .contains("hit to cog in 4 steps");
    }

    /** Returns the part of the page that shows the reply. */
    private WebElement execute(String id) {
        WebElement operation = open(id);
        button(operation, "Try it out").click();
        // The example is filled in a moment after the button is pressed.
        await().until(() -> !operation
                .findElement(By.cssSelector("textarea, input"))
                .getDomProperty("value")
                .isEmpty());
        button(operation, "Execute").click();
        return operation.findElement(By.className("live-responses-table"));
    }

    private WebElement open(String id) {
        WebElement operation = browser.findElement(By.id("operations-" + id));
        operation.findElement(By.className("opblock-summary-control")).click();
        return operation;
    }

    private int scrollOfThePicture() {
        return ((Number) browser.executeScript("return document.querySelector('.picture').scrollLeft")).intValue();
    }

    private static WebElement button(SearchContext within, String label) {
        return within.findElement(By.xpath(".//button[normalize-space()='" + label + "']"));
    }
}

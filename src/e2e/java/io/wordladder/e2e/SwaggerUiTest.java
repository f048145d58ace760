package io.wordladder.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SwaggerUiTest {

    private ChromeDriver browser;

    @BeforeEach
    void openTheRoot() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--window-size=1280,2000", "--disable-quic", "--disable-component-update");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
        browser.get(System.getProperty("service.url") + "/");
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
    void postLadderComesFirst() {
        assertThat(browser.findElement(By.className("opblock")).getDomAttribute("id"))
                .isEqualTo("operations-Ladders-findLadder");
    }

    @Test
    void onAPhoneAPictureKeepsItsLettersAndScrolls() {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 3000, "deviceScaleFactor", 1, "mobile", true));
        WebElement reply = execute("Pictures-getPicture");
        WebElement picture = reply.findElement(By.tagName("img"));

        await().until(() -> Integer.parseInt(picture.getDomProperty("naturalWidth")) > 300);
        double scale = (double) picture.getSize().width / Integer.parseInt(picture.getDomProperty("naturalWidth"));
        double zoom = ((Number) browser.executeScript("return visualViewport.scale")).doubleValue();
        assertThat(16 * scale * zoom).as("the letters' size in pixels").isGreaterThan(15);
        assertThat(reply.findElement(By.className("picture")).getSize().width).isBetween(200, 390);
        assertThat(reply.findElement(By.linkText("Download the picture")).getDomProperty("href"))
                .isEqualTo(picture.getDomProperty("src"));
    }

    @Test
    void aPicturesExampleIsARealOne() {
        WebElement operation = browser.findElement(By.id("operations-Pictures-drawPicture"));
        operation.findElement(By.className("opblock-summary-control")).click();

        assertThat(operation.findElement(By.cssSelector(".response .example")).getText())
                .startsWith("<svg")
                .contains("hit to cog in 4 steps");
    }

    /** Returns the part of the page that shows the reply. */
    private WebElement execute(String id) {
        WebElement operation = browser.findElement(By.id("operations-" + id));
        operation.findElement(By.className("opblock-summary-control")).click();
        operation
                .findElement(By.xpath(".//button[normalize-space()='Try it out']"))
                .click();
        // The example is filled in a moment after the button is pressed.
        await().until(() -> !operation
                .findElement(By.cssSelector("textarea, input"))
                .getDomProperty("value")
                .isEmpty());
        operation
                .findElement(By.xpath(".//button[normalize-space()='Execute']"))
                .click();
        return operation.findElement(By.className("live-responses-table"));
    }

    private static File onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"));
    }
}

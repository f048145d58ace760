package io.wordladder.e2e;

import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The browsers in which the pages are tested. Each program must be on the PATH. */
enum Browser {
    CHROMIUM,
    FIREFOX;

    RemoteWebDriver open() {
        RemoteWebDriver driver = this == CHROMIUM ? chromium() : firefox();
        driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
        resize(driver, 1280);
        return driver;
    }

    /** No window can be as narrow as a phone, so this sets the size of the page within it. */
    static void resize(WebDriver driver, int width) {
        new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, 3000);
    }

    private static RemoteWebDriver chromium() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--hide-scrollbars", "--disable-quic", "--disable-component-update")
                .enableBiDi();
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    private static RemoteWebDriver firefox() {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(onPath("firefox-esr").toPath())
                .addArguments("-headless")
                .enableBiDi();
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(onPath("geckodriver"))
                        .build(),
                options);
    }

    private static File onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"));
    }
}

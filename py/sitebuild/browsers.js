// The oldest browsers that the site supports, by their names in MDN's data.
export const OLDEST = {
  safari_ios: "16.4",
  safari: "16.4",
  chrome: "108",
  chrome_android: "108",
  webview_android: "108",
  firefox: "121",
};
